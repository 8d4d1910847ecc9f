import{n as a}from"./chunk-AHXTGE4Q.js";import"./chunk-VE3IA5US.js";import"./chunk-RNDY7I7O.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
