import"./chunk-O4DSUPF7.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";
