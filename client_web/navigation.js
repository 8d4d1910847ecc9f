export * from "./lib/navigation";
