import"./chunk-FGNH3IZA.js";import"./chunk-VXWDZWHX.js";import"./chunk-WOT6VMZA.js";
