import{W as a}from"./chunk-EQ2M2IMW.js";import"./chunk-FNELDJGK.js";import"./chunk-REXPTTFV.js";export{a as m0};
