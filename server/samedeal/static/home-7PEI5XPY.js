import{n as a}from"./chunk-JKM7JR5J.js";import"./chunk-W6PANMKF.js";import"./chunk-QCTZKPGK.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
