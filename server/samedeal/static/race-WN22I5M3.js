import{T as a}from"./chunk-GUHXASMT.js";import"./chunk-TUS3H2EG.js";import"./chunk-6O7DUPRI.js";export{a as m0};
