import{n as a}from"./chunk-2CB3OWXV.js";import"./chunk-SRB4XUB7.js";import"./chunk-VPOEZD3X.js";import"./chunk-6O7DUPRI.js";export{a as m0};
