import{W as a}from"./chunk-ULE2VMUX.js";import"./chunk-GYYWXSDE.js";import"./chunk-Y5Z4RL5P.js";export{a as m0};
