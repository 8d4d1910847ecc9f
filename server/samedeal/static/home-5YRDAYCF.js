import{n as a}from"./chunk-UCWBLSDE.js";import"./chunk-CZMFY6FU.js";import"./chunk-EABOLY3L.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
