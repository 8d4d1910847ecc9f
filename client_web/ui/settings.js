import { h } from "../dom.js";
import { link } from "../net/link.js";
import { CHOICES, prefs } from "../prefs.js";
import { setLanguage, t } from "../text/text.js";
import { toast } from "./controls.js";
import { openDialog } from "./dialog.js";

/** Each language goes by its own name, so that anyone can find theirs. @type {Record<string, string>} */
const LANGUAGE_NAMES = { en: "English", uk: "Українська", ru: "Русский" };

/**
 * @param {keyof typeof CHOICES} name
 * @param {(value: string | boolean) => unknown} [choose]
 */
function preference(name, choose = (value) => prefs.set(name, value)) {
  const choices = CHOICES[name].map((value) => {
    const checked = value === prefs.get(name);
    const radio = h("input", {
      type: "radio",
      name,
      value: String(value),
      checked,
      onchange: () => choose(value),
    });
    const own = LANGUAGE_NAMES[String(value)];
    return h("label", { lang: own ? value : null }, radio, own ?? t(`pref.${name}.${value}`));
  });
  return h("fieldset", { class: "segments" }, h("legend", null, t(`pref.${name}`)), h("div", null, choices));
}

export function showSettings() {
  /** @param {string | boolean} language */
  async function chooseLanguage(language) {
    // A new language needs its files, and redraws the screen from the server.
    if (link.online) await setLanguage(String(language)).catch(() => {});
    dialog.close();
    /** @type {HTMLElement} */ (showSettings().querySelector("[name=language]:checked")).focus();
    if (prefs.get("language") !== language) toast(t("pref.language.offline"));
  }

  const others = /** @type {const} */ (["theme", "deck", "hand", "sound"]).map((name) => preference(name));
  const dialog = openDialog(t("settings"), preference("language", chooseLanguage), others);
  return dialog;
}
