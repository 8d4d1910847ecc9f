import{n as a}from"./chunk-JYAPAH37.js";import"./chunk-L4ONWAUG.js";import"./chunk-BBRIQIQD.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
