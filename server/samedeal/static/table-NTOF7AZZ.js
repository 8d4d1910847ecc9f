import{ab as b,bb as c,cb as d,m as a}from"./chunk-I2H7JTHW.js";import"./chunk-MBBP7I55.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0,b as m1,c as m2,d as m3};
