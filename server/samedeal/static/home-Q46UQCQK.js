import{n as a}from"./chunk-6Z73W2LM.js";import"./chunk-K2Y5HUR2.js";import"./chunk-M2H3I754.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
