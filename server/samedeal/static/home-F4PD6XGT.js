import{n as a}from"./chunk-B7XP76R5.js";import"./chunk-JEFTUMEL.js";import"./chunk-MBSGDUBC.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
