import{b as a,c as b,d as c,e as d}from"./chunk-HGTOBQAL.js";import"./chunk-NIVRKM5K.js";import"./chunk-3ZZW6EO4.js";import"./chunk-REXPTTFV.js";export{a as m0,b as m1,c as m2,d as m3};
