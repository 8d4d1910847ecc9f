import{b as a,c as b,d as c,e as d}from"./chunk-L3G577NN.js";import"./chunk-EQ2M2IMW.js";import"./chunk-FNELDJGK.js";import"./chunk-REXPTTFV.js";export{a as m0,b as m1,c as m2,d as m3};
