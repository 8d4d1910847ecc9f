export * from "./lib/storage";
