import{T as a}from"./chunk-JZVJ5M4L.js";import"./chunk-645RUDOY.js";import"./chunk-6O7DUPRI.js";export{a as m0};
