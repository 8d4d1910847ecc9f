export * from "../components/colours";
