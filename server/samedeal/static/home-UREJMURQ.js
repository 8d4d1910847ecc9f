import{k as a}from"./chunk-N5NYOUID.js";import"./chunk-MSAV222F.js";import"./chunk-EKXTS6R2.js";import"./chunk-REXPTTFV.js";export{a as m0};
