import{n as a}from"./chunk-R6ZVK7VT.js";import"./chunk-HPTBMWSU.js";import"./chunk-TUS3H2EG.js";import"./chunk-6O7DUPRI.js";export{a as m0};
