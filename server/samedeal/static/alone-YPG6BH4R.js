import{a,i as b,j as c}from"./chunk-M6G3ABJI.js";import"./chunk-JT27Y3TB.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0,c as m1,b as m2};
