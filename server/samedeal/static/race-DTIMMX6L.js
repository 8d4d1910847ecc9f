import{W as a}from"./chunk-RJCQ3U7T.js";import"./chunk-EKXTS6R2.js";import"./chunk-REXPTTFV.js";export{a as m0};
