import"./chunk-D6WBFVN4.js";import"./chunk-CSXJUVIV.js";import"./chunk-WOT6VMZA.js";
