import"./chunk-CJ4QYORT.js";import"./chunk-PHA2HU6K.js";import"./chunk-WOT6VMZA.js";
