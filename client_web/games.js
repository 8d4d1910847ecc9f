export * from "./games/catalogue";
