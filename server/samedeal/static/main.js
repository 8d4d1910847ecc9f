import"./chunk-LMVUNJAO.js";import"./chunk-CSXJUVIV.js";import"./chunk-WOT6VMZA.js";
