/** The list of keys. Loaded when it is asked for. */
import { h, loadStyle } from "../dom.js";
import { loadText, t } from "../text/text.js";
import { openDialog } from "../ui/dialog.js";
import { CONTROLS } from "./hud.js";
import { gameText } from "./words.js";

/** @param {import("../games/game.js").Game} game */
export function shortcutList(game) {
  const range = (/** @type {string} */ keys) => (keys.length > 1 ? `${keys[0]} … ${keys.at(-1)}` : keys);
  const ofPiles = [
    ["← →", t("keys.piles")],
    ["Enter", t("keys.send")],
    [t("keys.space"), t("keys.lift")],
    ["↑ ↓", t("keys.count")],
    ...game.keys.map(([meaning, keys]) => [range(keys.toUpperCase()), gameText(game, `keys.${meaning}`)]),
    ["Esc", t("keys.release")],
  ];
  const ofControls = Object.entries(CONTROLS)
    .filter(([action]) => action !== "search" || game.searches)
    .map(([action, [key]]) => [key.toUpperCase(), t(`control.${action}`)])
    .reverse();
  const caps = (/** @type {string} */ keys) =>
    keys.split(" ").map((key) => (key === "…" ? key : h("kbd", null, key)));
  const rows = [...ofPiles, ...ofControls, ["I", t("keys.status")]];
  return h(
    "dl",
    { class: "shortcuts-list" },
    rows.map(([keys, meaning]) => [h("dt", null, caps(keys)), h("dd", null, meaning)]),
  );
}

/** @param {import("../games/game.js").Game} game */
export async function showShortcuts(game) {
  await Promise.all([loadText("learn"), loadStyle("learn")]);
  openDialog(t("keys.title"), shortcutList(game));
}
