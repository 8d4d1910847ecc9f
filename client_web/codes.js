export * from "./lib/codes";
