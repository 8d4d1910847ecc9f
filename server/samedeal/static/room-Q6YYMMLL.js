import{b as a,c as b,d as c,e as d}from"./chunk-4NSP2JX7.js";import"./chunk-GUHXASMT.js";import"./chunk-TUS3H2EG.js";import"./chunk-6O7DUPRI.js";export{a as m0,b as m1,c as m2,d as m3};
