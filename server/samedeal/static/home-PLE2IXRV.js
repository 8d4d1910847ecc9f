import{n as a}from"./chunk-QRHF5NZG.js";import"./chunk-VHNQTACL.js";import"./chunk-I7CNHIAW.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
