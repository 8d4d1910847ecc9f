import{b as a,c as b,d as c,e as d}from"./chunk-HVMTOPBT.js";import"./chunk-5CROOXH7.js";import"./chunk-OLWAKXN4.js";import"./chunk-6O7DUPRI.js";export{a as m0,b as m1,c as m2,d as m3};
