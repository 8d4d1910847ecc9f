import { h } from "../dom.js";
import { t } from "../text/text.js";
import { action } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { gamePicker } from "../ui/game-picker.js";
import { optionFields, readOptions } from "./options.js";

/**
 * The host's dialog for the lobby's settings.
 * @param {import("../room/session.js").Session} session
 * @param {(playing: boolean) => void} onSeatChange
 */
export function showOptions(session, onSeatChange) {
  /** @type {Record<string, unknown>} */
  const before = session.room;
  const onsubmit = action(async () => {
    // Naming an unchanged game or seed would still make a new deal.
    const changed = Object.entries(readOptions(form)).filter(([name, value]) => value !== before[name]);
    await session.change("configure", Object.fromEntries(changed));
    dialog.close();
    if (session.room.play !== before.play) onSeatChange(session.room.play);
  });
  /** @type {HTMLFormElement} */
  const form = h(
    "form",
    { class: "stack", onsubmit },
    gamePicker(session.room.game),
    optionFields(session.room),
    h("button", { class: "button primary" }, t("save")),
  );
  const dialog = openDialog(t("lobby.options"), form);
}
