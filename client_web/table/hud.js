/** What surrounds the cards: the counters and the controls. */
import { announce } from "../announce.js";
import { h, setText, svg } from "../dom.js";
import { t } from "../text/text.js";

/** The controls in their order, each with its key and its icon. */
export const CONTROLS = /** @type {const} */ ({
  shortcuts: ["?", "M3 6h18v12H3zM7 10h.1m3.2 0h.1m3.2 0h.1m3.2 0h.1M8 14h8"],
  resign: ["r", "M6 21V4c5-2 7 3 13 1v9c-6 2-8-3-13-1"],
  hint: ["h", "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zm.5 4h4"],
  rewind: ["g", "M5 5v14M19 5l-10 7 10 7z"],
  undo: ["u", "M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-3"],
  redo: ["y", "M16 4l5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3"],
  search: ["s", "M15.5 15.5a7 7 0 1 0-.1.1L21 21"],
  deal: ["d", "M9 3h11v15H9zM5 7v14h11"],
  "play-out": ["p", "M4 5l8 7-8 7zm8 0 8 7-8 7z"],
});

/** @typedef {keyof typeof CONTROLS} Action */

/** The controls that a game has no use for. @type {(game: import("../games/game.js").Game) => Action[]} */
export const unusedControls = ({ rules, searches, finish }) =>
  /** @type {Action[]} */ (
    [!rules.deal && "deal", !searches && "search", !finish && "play-out"].filter(Boolean)
  );

/**
 * @param {HTMLElement} el
 * @param {Action[]} absent
 * @param {(action: Action, event: MouseEvent) => void} act
 */
export function createHud(el, absent, act) {
  const stats = Object.fromEntries(
    ["score", "moves", "time"].map((name) => [name, h("dd", { "data-stat": name })]),
  );
  const timeLeft = h("dd", { class: "time-left", hidden: true });
  /** @type {Partial<Record<string, HTMLElement>>} */
  const badges = { hint: h("span", { class: "badge" }), undo: h("span", { class: "badge" }) };
  const buttons = Object.fromEntries(
    Object.entries(CONTROLS).map(([action, [key, d]]) => [
      action,
      h(
        "button",
        {
          type: "button",
          class: action === "play-out" ? "button gold play-out" : `control ${action}`,
          hidden: action === "play-out" || absent.some((other) => other === action),
          "data-action": action,
          "aria-keyshortcuts": key,
          title: `${t(`control.${action}`)} (${key.toUpperCase()})`,
          onclick: (/** @type {MouseEvent} */ event) => act(/** @type {Action} */ (action), event),
          // If a click took the focus, Space and Enter would repeat it, and no longer move cards.
          onmousedown: (/** @type {MouseEvent} */ event) => event.preventDefault(),
        },
        svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d })),
        h("span", { class: "caption" }, t(`control.${action}`)),
        badges[action],
      ),
    ]),
  );
  const { "play-out": _, ...inBar } = buttons;
  const cloth = h("div", { class: "cloth" });
  const counters = h(
    "dl",
    { class: "counters" },
    Object.entries(stats).map(([name, value]) =>
      h("div", null, h("dt", null, t(`stat.${name}`)), value, name === "time" && timeLeft),
    ),
  );
  const controls = h("div", { class: "controls" }, Object.values(inBar));
  const root = h(
    "div",
    { class: "play", tabindex: -1 },
    h("div", { class: "play-parts" }, counters, cloth, controls),
  );
  el.append(root);

  return {
    root,
    cloth,
    stats,
    timeLeft,
    buttons,

    usable: (/** @type {Action} */ action) =>
      !buttons[action].hidden && buttons[action].getAttribute("aria-disabled") !== "true",

    /**
     * @param {Action} action
     * @param {boolean} usable
     * @param {number | null} [left] How many more times it can be used, if that is limited.
     */
    setControl(action, usable, left) {
      const [button, badge] = [buttons[action], badges[action]];
      if (button.getAttribute("aria-disabled") !== String(!usable))
        button.setAttribute("aria-disabled", String(!usable));
      if (badge) setText(badge, left ?? "");
    },

    readCounters() {
      announce(
        Object.entries(stats)
          .map(([name, value]) => `${t(`stat.${name}`)} ${value.textContent}`)
          .join(", "),
      );
    },
  };
}

/** @typedef {ReturnType<typeof createHud>} Hud */
