import{k as a}from"./chunk-F6GQ2A7X.js";import"./chunk-PE66OOK5.js";import"./chunk-GYYWXSDE.js";import"./chunk-Y5Z4RL5P.js";export{a as m0};
