import"./chunk-56LZ3JZA.js";import"./chunk-WOT6VMZA.js";
