import{b as a,c as b,d as c,e as d}from"./chunk-6NZLKGXJ.js";import"./chunk-JZVJ5M4L.js";import"./chunk-645RUDOY.js";import"./chunk-6O7DUPRI.js";export{a as m0,b as m1,c as m2,d as m3};
