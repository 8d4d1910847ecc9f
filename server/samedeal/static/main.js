import"./chunk-M2H3I754.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";
