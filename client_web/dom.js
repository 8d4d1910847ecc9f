export * from "./lib/dom";
