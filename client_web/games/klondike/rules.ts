import { cardsOf, numbered, rankOf, sizeOf } from "../cards";
import type { Rules } from "../game";
import { row } from "../layout";
import { cardsAtHome, FOUNDATIONS, loose, refuseMove, SUITS } from "../one-deck";
import { refuseTurning, stack, turnStock } from "../piles";

export const COLUMNS = numbered("t", 7);

const dealtBefore = (column: number) => (column * (column + 1)) / 2;

/** `draw` is how many cards a deal turns. */
export const rulesFor = (draw: number): Rules => ({
  suits: SUITS,
  startScore: 500,
  layOut: (cards) => ({
    ...row(COLUMNS, (index) => stack(cards.slice(dealtBefore(index), dealtBefore(index + 1)))),
    stock: stack(cards.slice(dealtBefore(COLUMNS.length)).reverse(), 0),
    ...row(["waste", ...FOUNDATIONS], () => stack([])),
  }),
  loose,

  refuseMove(piles, move) {
    const { source, target, count } = move;
    if (source === "stock") return "from_stock";
    const needsKing = target[0] === "t" && !sizeOf(piles[target]) && rankOf(piles[source].up.at(-count)) < 13;
    return refuseMove(piles, move) ?? (needsKing ? "kings_only" : null);
  },

  refuseDeal: refuseTurning,
  deal: (piles) => turnStock(piles, draw),

  settle(piles) {
    piles.waste = stack(cardsOf(piles.waste), draw);
    const won = !sizeOf(piles.stock) && !sizeOf(piles.waste) && COLUMNS.every((name) => !piles[name].down);
    // What lies under a foundation's top card is known without having been seen.
    for (const name of FOUNDATIONS) piles[name] = stack(cardsAtHome(name, won ? 13 : sizeOf(piles[name])));
    if (won) for (const name of COLUMNS) piles[name] = { down: 0, up: [] };
  },
});
