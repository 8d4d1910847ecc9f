import"./chunk-RBE5M3MP.js";import"./chunk-CSXJUVIV.js";import"./chunk-WOT6VMZA.js";
