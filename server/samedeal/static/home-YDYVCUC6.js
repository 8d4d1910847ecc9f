import{k as a}from"./chunk-NGYDHETD.js";import"./chunk-64NKAQPW.js";import"./chunk-FNELDJGK.js";import"./chunk-REXPTTFV.js";export{a as m0};
