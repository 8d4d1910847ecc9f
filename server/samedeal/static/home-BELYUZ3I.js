import{n as a}from"./chunk-44PVFB7D.js";import"./chunk-UCT7AV6T.js";import"./chunk-XWCQW2DI.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
