import{n as a}from"./chunk-2RTF32BP.js";import"./chunk-WFRPZ6JB.js";import"./chunk-FYKFIEXX.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
