import"./chunk-TVYZKOBQ.js";import"./chunk-IUQDP3YH.js";import"./chunk-WOT6VMZA.js";
