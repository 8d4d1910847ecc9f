import{T as a}from"./chunk-T45QM6HM.js";import"./chunk-2HHOYSAC.js";import"./chunk-6O7DUPRI.js";export{a as m0};
