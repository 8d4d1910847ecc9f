import"./chunk-W5XFWOCB.js";import"./chunk-CSXJUVIV.js";import"./chunk-WOT6VMZA.js";
