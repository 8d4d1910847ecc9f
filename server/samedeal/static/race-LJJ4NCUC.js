import{W as a}from"./chunk-BSFFKML3.js";import"./chunk-JTXMFOSV.js";import"./chunk-REXPTTFV.js";export{a as m0};
