import{n as a}from"./chunk-IBEGN6DV.js";import"./chunk-M6G3ABJI.js";import"./chunk-JT27Y3TB.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
