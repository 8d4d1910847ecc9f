import{b as a,c as b,d as c,e as d}from"./chunk-2LYOFWW2.js";import"./chunk-A5XIXFFE.js";import"./chunk-VPOEZD3X.js";import"./chunk-6O7DUPRI.js";export{a as m0,b as m1,c as m2,d as m3};
