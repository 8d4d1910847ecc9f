import"./chunk-SAYUSZK4.js";import"./chunk-VXWDZWHX.js";import"./chunk-WOT6VMZA.js";
