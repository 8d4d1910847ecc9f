import{n as a}from"./chunk-HGXH6OVF.js";import"./chunk-ZLNHKAR5.js";import"./chunk-YYJKBLXD.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
