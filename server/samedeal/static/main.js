import"./chunk-UUAAR232.js";import"./chunk-ISFTQN7Y.js";import"./chunk-WOT6VMZA.js";
