import{n as a}from"./chunk-JDRAXOGL.js";import"./chunk-Q6SVKDRD.js";import"./chunk-2E5JMZDT.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
