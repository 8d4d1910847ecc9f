import{n as a}from"./chunk-HCKNKF44.js";import"./chunk-M3SH6X2B.js";import"./chunk-2HHOYSAC.js";import"./chunk-6O7DUPRI.js";export{a as m0};
