/** The keys of a game in play, and their list. */
import { h } from "../dom.js";
import { t } from "../text/text.js";
import { CONTROLS, unusedControls } from "./hud.js";
import { keyOf } from "./keyboard.js";
import { gameText } from "./words.js";

/** @typedef {import("./hud.js").Action} Action */

const ACTIONS = /** @type {Action[]} */ (Object.keys(CONTROLS));

/** @type {(event: KeyboardEvent) => Action | undefined} */
function actionOf(event) {
  const key = keyOf(event);
  if (event.altKey) return;
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  if ((event.ctrlKey || event.metaKey) && key !== "y") return;
  return ACTIONS.find((action) => CONTROLS[action][0] === key);
}

/**
 * The keys work wherever the focus is, but for a dialog or a text field. Gives a function that stops them.
 * @param {object} parts
 * @param {import("./hand.js").Seat} parts.seat
 * @param {import("./hud.js").Hud} parts.hud
 * @param {{press(event: KeyboardEvent): void}} parts.keys The piles' own keys.
 * @param {import("./autoplay.js").Autoplay} parts.autoplay
 * @param {(action: Action, event: UIEvent) => void} parts.act
 */
export function listenToShortcuts({ seat, hud, keys, autoplay, act }) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    if (!seat.ready() || document.querySelector("dialog[open], :is(input, select, textarea):focus")) return;
    const action = actionOf(event);
    if (event.key === "Escape") autoplay.stop();
    if (keyOf(event) === "i" && !event.ctrlKey && !event.metaKey && !event.altKey) hud.readCounters();
    if (!action || hud.buttons[action].hidden) return keys.press(event);
    event.preventDefault();
    if (!event.repeat || action === "undo") act(action, event);
  }

  document.addEventListener("keydown", press);
  return () => document.removeEventListener("keydown", press);
}

/** @param {import("../games/game.js").Game} game */
export function shortcutList(game) {
  const range = (/** @type {string} */ keys) => (keys.length > 1 ? `${keys[0]} … ${keys.at(-1)}` : keys);
  const controls = ACTIONS.filter((action) => !unusedControls(game).includes(action)).reverse();
  const rows = [
    ["← →", t("keys.piles")],
    ["Enter", t("keys.send")],
    [t("keys.space"), t("keys.lift")],
    ["↑ ↓", t("keys.count")],
    ...game.keys.map(([meaning, keys]) => [range(keys.toUpperCase()), gameText(game, `keys.${meaning}`)]),
    ["Esc", t("keys.release")],
    ...controls.map((action) => [CONTROLS[action][0].toUpperCase(), t(`control.${action}`)]),
    ["I", t("keys.status")],
  ];
  const caps = (/** @type {string} */ keys) =>
    keys.split(" ").map((key) => (key === "…" ? key : h("kbd", null, key)));
  return h(
    "dl",
    { class: "shortcuts-list" },
    rows.map(([keys, meaning]) => [h("dt", null, caps(keys)), h("dd", null, meaning)]),
  );
}
