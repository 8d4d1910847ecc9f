/** The list of keys. Loaded when it is asked for. */
import { h, loadStyle } from "../dom.js";
import { loadText, t } from "../text/text.js";
import { openDialog } from "../ui/dialog.js";
import { familyOf } from "./cards.js";
import { CONTROLS } from "./hud.js";

/** @param {string} game */
export function shortcutList(game) {
  const spider = familyOf(game) === "spider";
  const ofPiles = [
    ["← →", t("keys.piles")],
    ["Enter", t("keys.send")],
    [t("keys.space"), t("keys.lift")],
    ...(spider
      ? [
          ["↑ ↓", t("keys.count")],
          ["1 … 9 0", t("keys.columns")],
        ]
      : [
          ["1 … 4", t("keys.columns")],
          ["5 … 8", t("keys.foundations")],
          ["W", t("keys.waste")],
        ]),
    ["Esc", t("keys.release")],
  ];
  const ofControls = Object.entries(CONTROLS)
    .filter(([action]) => action !== "search" || !spider)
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

/** @param {string} game */
export async function showShortcuts(game) {
  await Promise.all([loadText("learn"), loadStyle("learn")]);
  openDialog(t("keys.title"), shortcutList(game));
}
