import{b as a,c as b,d as c,e as d}from"./chunk-HOMWRG3W.js";import"./chunk-RJCQ3U7T.js";import"./chunk-EKXTS6R2.js";import"./chunk-REXPTTFV.js";export{a as m0,b as m1,c as m2,d as m3};
