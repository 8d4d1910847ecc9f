import { prefs } from "../lib/prefs";

const LANGUAGES = ["en", "uk", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The language that a preference means. "auto" is the first of the browser's that the page has. */
export function languageFor(preference: string = prefs.get("language")) {
  const wanted = [preference, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.flatMap((code) => LANGUAGES.filter((known) => known === code))[0] ?? "en";
}
