/** The pieces that games' rules are made of. A pile is replaced, never changed, so tables can share piles. */
import { cardsOf, rankOf, sizeOf, topOf, UNSEEN } from "./cards.js";

/**
 * @typedef {import("./cards.js").Piles} Piles
 * @typedef {import("./cards.js").Pile} Pile
 */

/**
 * A pile that shows only its top cards.
 * @type {(cards: string[], shown?: number) => Pile}
 */
export function stack(cards, shown = 1) {
  const down = Math.max(0, cards.length - shown);
  return { down, up: cards.slice(down), under: cards.slice(0, down) };
}

/**
 * Takes a pile's top cards. A card that this uncovers turns up.
 * @type {(piles: Piles, name: string, count?: number) => string[]}
 */
export function take(piles, name, count = 1) {
  const { down, up } = piles[name];
  const cards = cardsOf(piles[name]);
  if (name[0] !== "t") piles[name] = stack(cards.slice(0, -count), Number(name !== "stock"));
  else if (up.length > count || !down) piles[name] = { down, up: up.slice(0, -count) };
  else piles[name] = { down: down - 1, up: [UNSEEN] };
  return cards.slice(-count);
}

/** @type {(piles: Piles, name: string, cards: string[]) => void} */
export function put(piles, name, cards) {
  const pile = piles[name];
  piles[name] =
    name[0] === "t" ? { down: pile.down, up: [...pile.up, ...cards] } : stack([...cardsOf(pile), ...cards]);
}

/**
 * How many of a pile's top cards go down by one, each linked to the next.
 * @type {(pile: Pile, linked: (card: string, below: string) => boolean) => number}
 */
export function runLength({ up }, linked) {
  if (!rankOf(up.at(-1))) return 0;
  const first = up.findLastIndex(
    (card, at) => rankOf(up[at - 1]) !== rankOf(card) + 1 || !linked(card, up[at - 1]),
  );
  return up.length - first;
}

/**
 * A column builds down by one, and an empty one takes anything.
 * @type {(card: string, column: Pile) => string | null}
 */
export function refuseBuildingDown(card, column) {
  const top = topOf(column);
  if (!top || rankOf(top) === rankOf(card) + 1) return null;
  if (rankOf(top) === 1) return "onto_ace";
  return rankOf(card) === 13 ? "king_needs_gap" : "wrong_rank";
}

/** @param {Piles} piles */
export const refuseTurning = (piles) =>
  sizeOf(piles.stock) + sizeOf(piles.waste) ? null : "nothing_to_deal";

/**
 * Turns cards one by one onto the waste or, with the stock empty, turns the waste over.
 * @type {(piles: Piles, count: number) => void}
 */
export function turnStock(piles, count) {
  if (sizeOf(piles.stock)) return put(piles, "waste", take(piles, "stock", count).reverse());
  piles.stock = stack(cardsOf(piles.waste).reverse(), 0);
  piles.waste = stack([]);
}
