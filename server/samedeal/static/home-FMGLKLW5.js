import{n as a}from"./chunk-OY3ZGBMV.js";import"./chunk-DEH4LTN3.js";import"./chunk-ADNPESRF.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
