import"./chunk-YNMOFZMY.js";import"./chunk-CSXJUVIV.js";import"./chunk-WOT6VMZA.js";
