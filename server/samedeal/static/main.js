import"./chunk-2E5JMZDT.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";
