/** What Klondike and FreeCell share: columns in alternating colours, and a foundation for each suit. */
import { isRed, numbered, RANKS, rankOf, sizeOf, topOf } from "../table/cards.js";
import { refuseBuildingDown, runLength } from "../table/piles.js";

/**
 * @typedef {import("../table/cards.js").Piles} Piles
 * @typedef {import("./game.js").Declaration} Declaration
 */

const SUITS = "SHDC";
export const FOUNDATIONS = numbered("f", 4);

/** @param {string} card */
export const homeOf = (card) => FOUNDATIONS[SUITS.indexOf(card[1])];

/** A foundation's cards, when it holds this many. @type {(name: string, size: number) => string[]} */
export const cardsAtHome = (name, size) =>
  [...RANKS.slice(0, size)].map((rank) => rank + SUITS[FOUNDATIONS.indexOf(name)]);

/** @type {import("./game.js").Rules["loose"]} */
export function loose(piles, name) {
  const run = runLength(piles[name], (card, below) => isRed(card) !== isRed(below));
  return name[0] === "t" ? run : Math.min(run, 1);
}

/** All but what only one of the games refuses. @type {import("./game.js").Rules["refuseMove"]} */
export function refuseMove(piles, { source, target, count }) {
  const { up } = piles[source];
  const [card, onto] = [up[up.length - count], piles[target]];
  if (!up.length) return "empty_pile";
  if (count > 1 && (source[0] !== "t" || target[0] !== "t")) return "single_card";
  if (count > up.length) return "not_enough_cards";
  if (count > loose(piles, source)) return "not_alternating";
  if (target[0] === "r") return sizeOf(onto) ? "cell_full" : null;
  if (target[0] === "f" && target !== homeOf(card)) return "foundation_suit";
  if (target[0] === "f") return rankOf(card) === sizeOf(onto) + 1 ? null : "foundation_order";
  if (target[0] !== "t") return "bad_target";
  const clashes = sizeOf(onto) > 0 && isRed(card) === isRed(topOf(onto));
  return refuseBuildingDown(card, onto) ?? (clashes ? "wrong_colour" : null);
}

/** How the foundations look and take cards. @satisfies {Partial<Declaration>} */
export const foundations = {
  aim: (piles, source, target) => (target[0] === "f" ? homeOf(topOf(piles[source])) : target),
  sign: (name, pile) => (name[0] === "f" && !sizeOf(pile) ? cardsAtHome(name, 1)[0] : undefined),
  cardsIn: (name, pile) => (name[0] === "f" ? cardsAtHome(name, sizeOf(pile)) : undefined),
};
