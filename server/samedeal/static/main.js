import"./chunk-CZHMMDSM.js";import"./chunk-VXWDZWHX.js";import"./chunk-WOT6VMZA.js";
