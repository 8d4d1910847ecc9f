import{n as a}from"./chunk-OWBJDONL.js";import"./chunk-E2ZUAMMQ.js";import"./chunk-UXSNXPPI.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
