import"./chunk-CJ7QOPIB.js";import"./chunk-CSXJUVIV.js";import"./chunk-WOT6VMZA.js";
