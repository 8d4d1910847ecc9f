import"./chunk-CDPHPRF5.js";import"./chunk-IUQDP3YH.js";import"./chunk-WOT6VMZA.js";
