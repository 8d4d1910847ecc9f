/** What surrounds the cards: the counters, the controls, and a line for notices. */
import { announce } from "../announce.js";
import { fill, h, svg } from "../dom.js";
import { t } from "../text/text.js";

/** @typedef {"deal" | "search" | "undo" | "hint" | "resign" | "shortcuts" | "play-out"} Action */

const NOTICE_MS = 4500;

/** The controls in their order, each with its key and its icon. */
export const CONTROLS = /** @type {const} */ ({
  shortcuts: ["?", "M3 6h18v12H3zM7 10h.1m3.2 0h.1m3.2 0h.1m3.2 0h.1M8 14h8"],
  resign: ["r", "M6 21V4c5-2 7 3 13 1v9c-6 2-8-3-13-1"],
  hint: ["h", "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zm.5 4h4"],
  undo: ["u", "M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-3"],
  search: ["s", "M15.5 15.5a7 7 0 1 0-.1.1L21 21"],
  deal: ["d", "M9 3h11v15H9zM5 7v14h11"],
  "play-out": ["p", "M4 5l8 7-8 7zm8 0 8 7-8 7z"],
});

/**
 * @param {HTMLElement} el
 * @param {(action: Action, event: MouseEvent) => void} act
 */
export function createHud(el, act) {
  const stats = Object.fromEntries(
    ["score", "moves", "time"].map((name) => [name, h("dd", { "data-stat": name })]),
  );
  const timeLeft = h("dd", { class: "time-left", hidden: true });
  const hintsLeft = h("span", { class: "badge" });
  const buttons = Object.fromEntries(
    Object.entries(CONTROLS).map(([action, [key, d]]) => [
      action,
      h(
        "button",
        {
          type: "button",
          class: action === "play-out" ? "button gold play-out" : `control ${action}`,
          "data-action": action,
          "aria-keyshortcuts": key,
          title: `${t(`control.${action}`)} (${key.toUpperCase()})`,
          onclick: (/** @type {MouseEvent} */ event) => act(/** @type {Action} */ (action), event),
        },
        svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d })),
        h("span", null, t(`control.${action}`)),
        action === "hint" && hintsLeft,
      ),
    ]),
  );
  const { "play-out": playOut, ...inBar } = buttons;
  const notice = h("div", { class: "notice", hidden: true });
  const cloth = h("div", { class: "cloth" });
  const counters = h(
    "dl",
    { class: "counters" },
    Object.entries(stats).map(([name, value]) =>
      h("div", null, h("dt", null, t(`stat.${name}`)), value, name === "time" && timeLeft),
    ),
  );
  const root = h(
    "div",
    { class: "play", tabindex: -1 },
    h(
      "div",
      { class: "play-parts" },
      counters,
      cloth,
      h("div", { class: "prompts" }, notice, playOut),
      h("div", { class: "controls" }, Object.values(inBar)),
    ),
  );
  playOut.hidden = true;
  el.append(root);
  let noticeTimer = 0;

  function hush() {
    clearTimeout(noticeTimer);
    // The focus must not vanish with the button that has it.
    if (notice.contains(document.activeElement)) root.focus();
    notice.hidden = true;
  }

  return {
    root,
    cloth,
    stats,
    timeLeft,
    hintsLeft,
    buttons,
    hush,

    readCounters() {
      announce(
        Object.entries(stats)
          .map(([name, value]) => `${t(`stat.${name}`)} ${value.textContent}`)
          .join(", "),
      );
    },

    /**
     * Shows a line, and reads it out.
     * @param {string} text
     * @param {{stays?: boolean, ways?: Action[]}} [options] `ways` are offered as buttons.
     */
    say(text, { stays = false, ways = [] } = {}) {
      const repeated = stays && !notice.hidden && notice.firstChild?.textContent === text;
      if (repeated) return;
      hush();
      const offers = ways.map((way) =>
        h(
          "button",
          {
            type: "button",
            class: "button small",
            onclick: (/** @type {MouseEvent} */ event) => act(way, event),
          },
          t(`control.${way}`),
        ),
      );
      fill(notice, h("span", null, text), offers);
      notice.hidden = false;
      announce(text);
      if (!stays) noticeTimer = setTimeout(hush, NOTICE_MS);
    },
  };
}

/** @typedef {ReturnType<typeof createHud>} Hud */
