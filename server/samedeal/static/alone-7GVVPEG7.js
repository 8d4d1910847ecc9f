import{i as a,j as b,k as c,l as d,m as e,n as f}from"./chunk-MSAV222F.js";import"./chunk-EKXTS6R2.js";import"./chunk-REXPTTFV.js";export{a as m0,b as m1,c as m2,d as m3,e as m4,f as m5};
