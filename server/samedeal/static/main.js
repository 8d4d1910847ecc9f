import"./chunk-CHYQ23JM.js";import"./chunk-CSXJUVIV.js";import"./chunk-WOT6VMZA.js";
