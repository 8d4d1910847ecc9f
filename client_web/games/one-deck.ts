/** What Klondike and FreeCell share: columns in alternating colours, and a foundation for each suit. */
import { type CardMove, isRed, numbered, type Piles, RANKS, rankOf, sizeOf, topOf } from "./cards";
import type { Declaration } from "./game";
import { refuseBuildingDown, runLength } from "./piles";

export const SUITS = "SHDC";
export const FOUNDATIONS = numbered("f", 4);

export const homeOf = (card: string) => FOUNDATIONS[SUITS.indexOf(card[1])];

/** A foundation's cards, when it holds this many. */
export const cardsAtHome = (name: string, size: number): string[] =>
  [...RANKS.slice(0, size)].map((rank) => rank + SUITS[FOUNDATIONS.indexOf(name)]);

export function loose(piles: Piles, name: string) {
  const run = runLength(piles[name], (card, below) => isRed(card) !== isRed(below));
  return name[0] === "t" ? run : Math.min(run, 1);
}

/** All but what only one of the games refuses. */
export function refuseMove(piles: Piles, { source, target, count }: CardMove) {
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

/** How the foundations look and take cards. */
export const foundations: Required<Pick<Declaration, "aim" | "sign" | "cardsIn">> = {
  aim: (piles, source, target) => (target[0] === "f" ? homeOf(topOf(piles[source])) : target),
  sign: (name, pile) => (name[0] === "f" && !sizeOf(pile) ? cardsAtHome(name, 1)[0] : undefined),
  cardsIn: (name, pile) => (name[0] === "f" ? cardsAtHome(name, sizeOf(pile)) : undefined),
};
