import{k as a}from"./chunk-7XD3LEGY.js";import"./chunk-5FMQKKIX.js";import"./chunk-3ZZW6EO4.js";import"./chunk-REXPTTFV.js";export{a as m0};
