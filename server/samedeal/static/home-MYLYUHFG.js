import{n as a}from"./chunk-V52OHVGC.js";import"./chunk-W7RAMWVP.js";import"./chunk-DX6HVFZS.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
