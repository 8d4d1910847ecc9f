import{n as a}from"./chunk-QNWCPQWN.js";import"./chunk-7RYVTPWR.js";import"./chunk-AXMDOUP2.js";import"./chunk-6O7DUPRI.js";import"./chunk-WOT6VMZA.js";export{a as m0};
