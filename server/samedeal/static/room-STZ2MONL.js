import{b as a,c as b,d as c,e as d}from"./chunk-TGGQ3O5T.js";import"./chunk-T45QM6HM.js";import"./chunk-2HHOYSAC.js";import"./chunk-6O7DUPRI.js";export{a as m0,b as m1,c as m2,d as m3};
