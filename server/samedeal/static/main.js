import"./chunk-HX6WFM7Q.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";
