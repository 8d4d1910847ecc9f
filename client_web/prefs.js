import { createEmitter } from "./emitter.js";
import { recall, remember } from "./storage.js";

/** Each preference's values. The first is the default. */
export const CHOICES = /** @type {const} */ ({
  theme: ["auto", "light", "dark"],
  deck: ["two", "four"],
  hand: ["right", "left"],
  sound: [true, false],
  language: ["auto", "en", "uk", "ru"],
});

/** @typedef {keyof typeof CHOICES} Name */

const changes = createEmitter();
const darkDevice = matchMedia("(prefers-color-scheme: dark)");

export const prefs = {
  /**
   * @template {Name} N
   * @param {N} name
   * @returns {(typeof CHOICES)[N][number]}
   */
  get(name) {
    const saved = recall(name);
    return CHOICES[name].some((choice) => choice === saved) ? saved : CHOICES[name][0];
  },
  /**
   * @param {Name} name
   * @param {string | boolean} value
   */
  set(name, value) {
    remember(name, value);
    mirror();
    changes.emit(name, value);
  },
  /** `prefs.on(name, listener)` returns a function that stops listening. */
  on: changes.on,
};

/** Shows the preferences to CSS, where the theme is always "light" or "dark". */
function mirror() {
  const deviceTheme = darkDevice.matches ? "dark" : "light";
  Object.assign(document.documentElement.dataset, {
    theme: prefs.get("theme") === "auto" ? deviceTheme : prefs.get("theme"),
    deck: prefs.get("deck"),
    hand: prefs.get("hand"),
  });
}

darkDevice.addEventListener("change", mirror);
mirror();
