import{T as a}from"./chunk-5TYYW7CP.js";import"./chunk-KUY45FWJ.js";import"./chunk-6O7DUPRI.js";export{a as m0};
