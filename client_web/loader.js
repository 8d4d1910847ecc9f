export * from "./net/load";
