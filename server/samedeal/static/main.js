import"./chunk-ZF4IZO53.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";
