import{T as a}from"./chunk-5CROOXH7.js";import"./chunk-OLWAKXN4.js";import"./chunk-6O7DUPRI.js";export{a as m0};
