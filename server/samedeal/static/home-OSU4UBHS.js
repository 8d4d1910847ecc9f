import{n as a}from"./chunk-5MEXUELJ.js";import"./chunk-UODUM76Q.js";import"./chunk-25ZC353N.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
