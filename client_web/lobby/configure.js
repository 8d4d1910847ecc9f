import { h } from "../dom.js";
import { t } from "../text/text.js";
import { action } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { gamePicker } from "../ui/game-picker.js";
import { readOptions } from "./options.js";

export { roomFields, seriesFields } from "./options.js";

/**
 * The host's dialog for the game and the settings.
 * @param {import("../scope.js").Scope} scope
 * @param {string} game
 * @param {HTMLElement} fields
 * @param {(changed: import("./options.js").Options) => Promise<unknown>} save
 */
export function showOptions(scope, game, fields, save) {
  const onsubmit = action(async () => {
    // Naming an unchanged game or seed would still make a new deal.
    const changed = Object.entries(readOptions(form)).filter(([name, value]) => value !== before[name]);
    await save(Object.fromEntries(changed));
    dialog.close();
  });
  const submit = h("button", { class: "button primary", "data-action": "save" }, t("save"));
  /** @type {HTMLFormElement} */
  const form = h("form", { class: "stack options", onsubmit }, gamePicker(game), fields, submit);
  const before = readOptions(form);
  const dialog = openDialog(t("lobby.options"), form);
  scope.onEnd(() => dialog.close());
}
