import { h } from "../dom.js";
import { link } from "../net/link.js";
import { CHOICES, prefs } from "../prefs.js";
import { reloadText, t } from "../text/text.js";
import { action } from "./controls.js";
import { openDialog } from "./dialog.js";

/** Each language goes by its own name, so that anyone can find theirs. @type {Record<string, string>} */
const LANGUAGE_NAMES = { en: "English", uk: "Українська", ru: "Русский" };

/** @param {keyof typeof CHOICES} name */
function preference(name) {
  const choices = CHOICES[name].map((value) => {
    const onchange = () => prefs.set(name, value);
    const radio = h("input", {
      type: "radio",
      name,
      value: String(value),
      checked: value === prefs.get(name),
      onchange,
    });
    const own = LANGUAGE_NAMES[String(value)];
    return h("label", { lang: own ? value : null }, radio, own ?? t(`pref.${name}.${value}`));
  });
  return h("fieldset", { class: "segments" }, h("legend", null, t(`pref.${name}`)), h("div", null, choices));
}

export function showSettings() {
  const dialog = openDialog(
    t("settings"),
    /** @type {const} */ (["language", "theme", "deck", "hand", "sound"]).map(preference),
  );
  const stop = prefs.on("language", async () => {
    await reloadText();
    dialog.close();
    /** @type {HTMLElement} */ (showSettings().querySelector("[name=language]:checked")).focus();
  });
  dialog.addEventListener("close", stop);
  return dialog;
}

export function showRename() {
  const name = h("input", {
    "aria-label": t("name"),
    value: link.me.name,
    required: true,
    autofocus: true,
    autocomplete: "nickname",
  });
  const onsubmit = action(async () => {
    await link.rename(name.value);
    dialog.close();
  });
  const form = h(
    "form",
    { class: "inline", onsubmit },
    name,
    h("button", { class: "button primary" }, t("save")),
  );
  const dialog = openDialog(t("name"), form);
  name.select();
}
