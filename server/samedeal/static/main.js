import"./chunk-RNDY7I7O.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";
