import { isRed, numbered, rankOf, sizeOf, topOf } from "../../table/cards.js";
import { put, take } from "../../table/piles.js";
import { homeOf, loose, refuseMove } from "../one-deck.js";

/** @typedef {import("../../table/cards.js").Piles} Piles */

export const COLUMNS = numbered("t", 8);
export const CELLS = numbered("r", 4);

/** @type {(piles: Piles, target: string) => number} */
function longestRun(piles, target) {
  const empty = (/** @type {string[]} */ names) =>
    names.filter((name) => name !== target && !sizeOf(piles[name])).length;
  return (1 + empty(CELLS)) * 2 ** empty(COLUMNS);
}

/** Whether a card can go home, and no card could still need it to lie on. @type {(piles: Piles, card: string) => boolean} */
function isSafe(piles, card) {
  const atHome = (/** @type {string} */ suit) => sizeOf(piles[homeOf(`A${suit}`)]);
  const rank = rankOf(card);
  const others = isRed(card) ? ["S", "C"] : ["H", "D"];
  return rank === atHome(card[1]) + 1 && (rank <= 2 || others.every((suit) => atHome(suit) >= rank - 1));
}

/** @type {import("../game.js").Rules} */
export const rules = {
  loose: (piles, name) => (name[0] === "f" ? 0 : loose(piles, name)),
  longestRun,

  refuseMove(piles, move) {
    if (move.source[0] === "f") return "from_foundation";
    return refuseMove(piles, move) ?? (move.count > longestRun(piles, move.target) ? "run_too_long" : null);
  },

  refuseDeal: () => "no_stock",

  settle(piles) {
    const nextSafe = () =>
      [...COLUMNS, ...CELLS].find((name) => sizeOf(piles[name]) && isSafe(piles, topOf(piles[name])));
    for (let name = nextSafe(); name; name = nextSafe())
      put(piles, homeOf(topOf(piles[name])), take(piles, name));
  },
};
