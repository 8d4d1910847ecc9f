import{i as a,j as b,k as c,l as d,m as e,n as f}from"./chunk-PE66OOK5.js";import"./chunk-GYYWXSDE.js";import"./chunk-Y5Z4RL5P.js";export{a as m0,b as m1,c as m2,d as m3,e as m4,f as m5};
