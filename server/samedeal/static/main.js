import"./chunk-HS5UMC4B.js";import"./chunk-56LZ3JZA.js";import"./chunk-WOT6VMZA.js";
