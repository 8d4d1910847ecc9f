import"./chunk-CCIE36TF.js";import"./chunk-VXWDZWHX.js";import"./chunk-WOT6VMZA.js";
