import"./chunk-T4UBD57O.js";import"./chunk-CSXJUVIV.js";import"./chunk-WOT6VMZA.js";
