import { createEmitter } from "./emitter";
import { recall, remember } from "./storage";

/** Each preference's values. The first is the default. */
export const CHOICES = {
  language: ["auto", "en", "uk", "ru"],
  theme: ["auto", "light", "dark"],
  deck: ["two", "four"],
  print: ["usual", "large"],
  hand: ["right", "left"],
  reach: ["low", "top"],
  clock: ["shown", "hidden"],
  sound: [true, false],
  hints: ["three", "unlimited"],
  deals: ["proven", "easy"],
} as const;

export type Prefs = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

const changes = createEmitter<Prefs>();
const darkDevice = matchMedia("(prefers-color-scheme: dark)");

export const prefs = {
  get<Name extends keyof Prefs>(name: Name) {
    const choices: readonly unknown[] = CHOICES[name];
    const saved = recall(name);
    return (choices.includes(saved) ? saved : choices[0]) as Prefs[Name];
  },
  set<Name extends keyof Prefs>(name: Name, value: Prefs[Name]) {
    remember(name, value);
    mirror();
    changes.emit(name, value);
  },
  on: changes.on,
};

/** Shows the preferences to CSS, where the theme is always "light" or "dark". */
function mirror() {
  const deviceTheme = darkDevice.matches ? "dark" : "light";
  Object.assign(document.documentElement.dataset, {
    theme: prefs.get("theme") === "auto" ? deviceTheme : prefs.get("theme"),
    deck: prefs.get("deck"),
    hand: prefs.get("hand"),
    reach: prefs.get("reach"),
  });
}

darkDevice.addEventListener("change", mirror);
mirror();
