import"./chunk-DX6HVFZS.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";
