import{T as a}from"./chunk-A5XIXFFE.js";import"./chunk-VPOEZD3X.js";import"./chunk-6O7DUPRI.js";export{a as m0};
