import { h } from "../dom.js";
import { t } from "../text/text.js";
import { action, button, toast } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { operate } from "./session.js";

/** @typedef {{player?: string, room?: string | null, report?: string}} Target */
/** @typedef {"rename" | "ban" | "unban" | "strike" | "close" | "dismiss"} ActionName */

/** The actions that ask "are you sure?" first. */
const CONFIRMED = ["ban", "strike", "close"];

/**
 * Asks for a new name, and keeps the dialog open while the server refuses it.
 * @param {string} title
 * @param {(name: string) => Promise<void>} rename
 */
function askForName(title, rename) {
  const name = h("input", { "aria-label": t("admin.rename.to"), required: true, autofocus: true });
  const onsubmit = action(async () => {
    await rename(name.value);
    dialog.close();
  });
  const submit = h("button", { class: "button primary", "data-confirm": true }, t("admin.rename"));
  const form = h("form", { class: "stack", onsubmit }, name, submit);
  const dialog = openDialog(title, h("p", null, t("admin.rename.means")), form);
}

/**
 * A button for one of the operator's actions.
 * @param {ActionName} name
 * @param {Target} target
 * @param {string} subject The name of the player or room, for the dialog's title.
 * @param {() => unknown} onDone
 */
export function actionButton(name, target, subject, onDone) {
  const label = t(`admin.${name}`);
  const title = `${label}: ${subject}`;
  const confirmed = CONFIRMED.includes(name);

  /** @param {object} [fields] */
  async function act(fields) {
    await operate("admin_act", { action: name, ...target, ...fields });
    toast(t("admin.done"));
    await onDone();
  }

  async function press() {
    if (name === "rename") return askForName(title, (newName) => act({ name: newName }));
    if (!confirmed || (await confirmDialog(title, t(`admin.${name}.means`), label))) await act();
  }

  return button(label, press, confirmed ? "small danger" : "small", name);
}
