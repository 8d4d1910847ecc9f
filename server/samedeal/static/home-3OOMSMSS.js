import{n as a}from"./chunk-43FGMNTS.js";import"./chunk-SIC3NWGE.js";import"./chunk-OLWAKXN4.js";import"./chunk-6O7DUPRI.js";export{a as m0};
