import"./chunk-VXWDZWHX.js";import"./chunk-WOT6VMZA.js";
