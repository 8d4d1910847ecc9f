export * from "./lib/emitter";
