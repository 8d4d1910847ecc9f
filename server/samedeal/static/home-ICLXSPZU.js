import{n as a}from"./chunk-GUP4JSYY.js";import"./chunk-YMBWFGDV.js";import"./chunk-LPCX2DXP.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
