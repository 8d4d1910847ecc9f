import{a,i as b,j as c}from"./chunk-W7RAMWVP.js";import"./chunk-DX6HVFZS.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0,c as m1,b as m2};
