import"./chunk-QQR5Y4YT.js";import"./chunk-VXWDZWHX.js";import"./chunk-WOT6VMZA.js";
