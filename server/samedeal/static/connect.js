import"./chunk-3TGGTDO4.js";import"./chunk-WOT6VMZA.js";
