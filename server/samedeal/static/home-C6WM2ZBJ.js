import{k as a}from"./chunk-LASQ7UMX.js";import"./chunk-WQW5WN2X.js";import"./chunk-JTXMFOSV.js";import"./chunk-REXPTTFV.js";export{a as m0};
