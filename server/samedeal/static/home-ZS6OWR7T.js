import{n as a}from"./chunk-42PAAHCV.js";import"./chunk-DU6SBFLO.js";import"./chunk-645RUDOY.js";import"./chunk-6O7DUPRI.js";export{a as m0};
