import"./chunk-PHA2HU6K.js";import"./chunk-WOT6VMZA.js";
