import"./chunk-HG2DQ7UH.js";import"./chunk-ISFTQN7Y.js";import"./chunk-WOT6VMZA.js";
