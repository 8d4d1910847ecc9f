import"./chunk-UM32T7BX.js";import"./chunk-CSXJUVIV.js";import"./chunk-WOT6VMZA.js";
