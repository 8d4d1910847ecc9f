import{i as a,j as b,k as c,l as d,m as e,n as f}from"./chunk-5FMQKKIX.js";import"./chunk-3ZZW6EO4.js";import"./chunk-REXPTTFV.js";export{a as m0,b as m1,c as m2,d as m3,e as m4,f as m5};
