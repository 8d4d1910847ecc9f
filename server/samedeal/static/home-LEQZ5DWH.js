import{n as a}from"./chunk-P66A6DSG.js";import"./chunk-QH33ILHC.js";import"./chunk-2YXNSVKR.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
