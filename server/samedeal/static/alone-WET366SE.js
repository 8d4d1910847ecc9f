import{a,i as b,j as c}from"./chunk-VE3IA5US.js";import"./chunk-RNDY7I7O.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0,c as m1,b as m2};
