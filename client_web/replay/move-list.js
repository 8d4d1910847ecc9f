import { fill, h } from "../dom.js";
import { parseMove } from "../games/cards";
import { describeMove } from "../table/words.js";
import { formatTime, t } from "../text/text.js";

/** @typedef {import("../protocol.js").Step} Step */
/** @typedef {import("./marks.js").Mark} Mark */

/** A game can have 20,000 moves, so the list holds only this many either side of the one shown. */
const REACH = 150;
/** @type {Record<string, string>} */
const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** @param {string} [card] */
const cardText = (card) => (card ? `${card[0].replace("T", "10")}${SUITS[card[1]]}\ufe0e` : "▢");

/**
 * A move in a few characters: its first card, and the card or place that it goes to.
 * @param {import("../protocol.js").Piles} piles Before the move.
 * @param {string} move
 */
function notation(piles, move) {
  const { source, target, count } = parseMove(move);
  if (!target) return t(`review.${move}`);
  return `${cardText(piles[source].up.at(-count))} → ${target[0] === "f" ? "⌂" : cardText(piles[target].up.at(-1))}`;
}

/** @param {Mark} mark */
export const markSign = (mark) => h("i", { "data-mark": mark });

/**
 * The moves of a line of play, each a button that shows the position after it.
 * @param {import("./viewer.js").Viewer["game"]} game
 * @param {(moves: number) => void} go
 */
export function createMoveList(game, go) {
  const element = h("ol", { class: "moves", "aria-label": t("review.moves") });
  /** @type {Step[]} */
  let line = [];
  /** @type {Mark[][]} */
  let marks = [];
  /** @type {Map<number, HTMLButtonElement>} */
  let buttons = new Map();
  /** @type {HTMLButtonElement | undefined} */
  let current;

  /** @param {number} at */
  function entry(at) {
    const { move, moves, time_ms } = line[at];
    const before = line[at - 1];
    const own = marks[at] ?? [];
    const words = before ? describeMove(game, before.piles, move) : t("review.start");
    const pause = own.includes("think") && formatTime(time_ms - before.time_ms);
    const label = [`${moves}. ${words}`, ...own.map((mark) => t(`review.mark.${mark}`)), pause]
      .filter(Boolean)
      .join("; ");
    return h(
      "button",
      {
        type: "button",
        tabindex: -1,
        "data-move": moves,
        "aria-label": label,
        title: label,
        onclick: () => go(moves),
      },
      h("small", null, moves),
      before ? notation(before.piles, move) : words,
      own.map(markSign),
      pause && h("small", null, pause),
    );
  }

  /** @param {number} moves */
  function select(moves) {
    const at = moves - line[0].moves;
    const focused = element.contains(document.activeElement);
    if ([at - 1, at, at + 1].some((near) => line[near] && !buttons.has(near))) {
      const from = Math.max(0, at - REACH);
      buttons = new Map(line.slice(from, at + REACH).map((_, index) => [from + index, entry(from + index)]));
      fill(
        element,
        [...buttons.values()].map((button) => h("li", null, button)),
      );
    }
    if (current) Object.assign(current, { ariaCurrent: null, tabIndex: -1 });
    current = buttons.get(at);
    if (!current) return;
    Object.assign(current, { ariaCurrent: "step", tabIndex: 0 });
    current.scrollIntoView({ block: "nearest", inline: "center" });
    if (focused) current.focus({ preventScroll: true });
  }

  return {
    element,
    select,
    /**
     * @param {Step[]} positions
     * @param {Mark[][]} theirMarks
     */
    load(positions, theirMarks) {
      [line, marks, buttons] = [positions, theirMarks, new Map()];
    },
  };
}
