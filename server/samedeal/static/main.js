import"./chunk-TNRDG6CE.js";import"./chunk-CSXJUVIV.js";import"./chunk-WOT6VMZA.js";
