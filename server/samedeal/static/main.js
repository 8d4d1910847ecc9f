import"./chunk-UKZM6BM7.js";import"./chunk-VXWDZWHX.js";import"./chunk-WOT6VMZA.js";
