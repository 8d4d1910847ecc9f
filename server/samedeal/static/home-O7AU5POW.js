import{n as a}from"./chunk-IU6XSVAR.js";import"./chunk-ELUOX7VL.js";import"./chunk-I7BIB622.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
