import{n as a}from"./chunk-HZ2S56KP.js";import"./chunk-AKOZPXF3.js";import"./chunk-HX6WFM7Q.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
