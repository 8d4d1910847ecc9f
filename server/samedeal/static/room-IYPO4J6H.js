import{b as a,c as b,d as c,e as d}from"./chunk-LB2PNZA7.js";import"./chunk-BSFFKML3.js";import"./chunk-JTXMFOSV.js";import"./chunk-REXPTTFV.js";export{a as m0,b as m1,c as m2,d as m3};
