import{b as a,c as b,d as c,e as d}from"./chunk-62ODI2LZ.js";import"./chunk-ULE2VMUX.js";import"./chunk-GYYWXSDE.js";import"./chunk-Y5Z4RL5P.js";export{a as m0,b as m1,c as m2,d as m3};
