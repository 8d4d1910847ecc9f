import{n as a}from"./chunk-TRO64PI6.js";import"./chunk-JQYTLLTG.js";import"./chunk-ZF4IZO53.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
