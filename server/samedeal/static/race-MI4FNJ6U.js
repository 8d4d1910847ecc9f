import{W as a}from"./chunk-NIVRKM5K.js";import"./chunk-3ZZW6EO4.js";import"./chunk-REXPTTFV.js";export{a as m0};
