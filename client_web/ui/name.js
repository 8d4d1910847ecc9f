import { h } from "../dom.js";
import { link } from "../net/link.js";
import { t } from "../text/text.js";
import { action, toast } from "./controls.js";
import { openDialog } from "./dialog.js";

/** Whether the player has ever chosen a name. Until then they have one that the server made up. */
export const hasName = () => link.me.named;

/** A box that holds the player's name, or one made up in their language, selected so that typing replaces it. */
export function nameField() {
  const element = h("input", {
    "aria-label": t("name"),
    "data-input": "name",
    value: link.me.name,
    required: true,
    autocomplete: "nickname",
    onfocus: () => element.select(),
  });
  async function save() {
    await link.rename(element.value);
    if (link.me.name_locked) setTimeout(() => toast(t("name.locked"))); // After any dialog has closed.
  }

  return { element, save };
}

/**
 * @param {string} label Of the button.
 * @param {() => unknown} onNamed
 */
export function nameForm(label, onNamed) {
  const { element, save } = nameField();
  const submit = h("button", { class: "button primary", "data-action": "save-name" }, label);
  return h("form", { class: "inline", onsubmit: action(() => save().then(onNamed)) }, element, submit);
}

/** @returns {Promise<boolean>} False if the dialog was closed with no name given. */
export function askName() {
  const form = nameForm(t(hasName() ? "save" : "resume"), () => dialog.close("named"));
  const dialog = openDialog(t("name"), !hasName() && h("p", { class: "muted" }, t("name.why")), form);
  form.querySelector("input")?.focus();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "named")),
  );
}

/** Asks for a name, unless the player has chosen one before. */
export const ensureName = async () => hasName() || askName();
