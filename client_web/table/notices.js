/** The line of text at the foot of the table. It stays until the next move, and the cards make room for it. */
import { announce } from "../announce.js";
import { fill, h } from "../dom.js";
import { t } from "../text/text.js";

/** @typedef {import("./hud.js").Action} Action */

/**
 * @param {import("./hud.js").Hud} hud
 * @param {import("./board.js").Board} board
 * @param {(action: Action, event: MouseEvent) => void} act
 */
export function createNotices(hud, board, act) {
  const notice = h("div", { class: "notice", hidden: true });
  const prompts = h("div", null, notice, hud.buttons["play-out"]);
  hud.cloth.append(h("div", { class: "prompts" }, prompts));
  const observer = new ResizeObserver(([{ contentRect }]) => board.keepClear(contentRect.height));
  observer.observe(prompts);

  function clear() {
    if (notice.hidden) return;
    // The focus must not vanish with the button that has it.
    if (notice.contains(document.activeElement)) hud.root.focus();
    notice.hidden = true;
    delete notice.dataset.notice;
  }

  /** @param {Action} way */
  function offer(way) {
    const onclick = (/** @type {MouseEvent} */ event) => act(way, event);
    return h(
      "button",
      { type: "button", class: "button small", "data-way": way, onclick },
      t(`control.${way}`),
    );
  }

  return {
    clear,
    showing: () => notice.dataset.notice,

    /**
     * Shows a line, and reads it out.
     * @param {string} name What sort of notice it is.
     * @param {string} text
     * @param {Action[]} [ways] Offered as buttons, if they can be used.
     */
    say(name, text, ways = []) {
      const repeated = notice.dataset.notice === name && notice.firstChild?.textContent === text;
      if (!repeated || name === "refused") announce(text);
      if (repeated) return;
      clear();
      fill(notice, h("span", null, text), ways.filter(hud.usable).map(offer));
      notice.dataset.notice = name;
      notice.hidden = false;
    },

    stop: () => observer.disconnect(),
  };
}

/** @typedef {ReturnType<typeof createNotices>} Notices */
