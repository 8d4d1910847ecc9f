import{n as a}from"./chunk-QK7QFPLV.js";import"./chunk-Z3IAOHWN.js";import"./chunk-V5PIVLRO.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
