import{n as a}from"./chunk-3CRVLVAL.js";import"./chunk-5XHE3GTI.js";import"./chunk-O4DSUPF7.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
