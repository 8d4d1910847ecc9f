export * from "./lib/announce";
