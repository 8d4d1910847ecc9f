export * from "./lib/prefs";
