import"./chunk-GAKOQLLJ.js";import"./chunk-3OWD52EY.js";import"./chunk-WOT6VMZA.js";
