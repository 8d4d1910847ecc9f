import{n as a}from"./chunk-VU4RLBKN.js";import"./chunk-7OMXQKQM.js";import"./chunk-KUY45FWJ.js";import"./chunk-6O7DUPRI.js";export{a as m0};
