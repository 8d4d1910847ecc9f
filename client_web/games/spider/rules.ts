import { numbered, type Piles, sizeOf } from "../cards";
import type { Rules } from "../game";
import { row } from "../layout";
import { put, refuseBuildingDown, runLength, share, stack, take } from "../piles";

export const COLUMNS = numbered("t", 10);
export const FOUNDATIONS = numbered("f", 8);

const TABLEAU_CARDS = 54;

export const loose = (piles: Piles, name: string) =>
  name[0] === "t" ? runLength(piles[name], (card, below) => card[1] === below[1]) : 0;

export const rulesFor = (suits: string): Rules => ({
  suits,
  startScore: 500,
  layOut: (cards) => ({
    ...row(COLUMNS, (index) => stack(share(cards.slice(0, TABLEAU_CARDS), index, COLUMNS.length))),
    ...row(FOUNDATIONS, () => stack([])),
    stock: stack(cards.slice(TABLEAU_CARDS).reverse(), 0),
  }),

  loose,

  refuseMove(piles, { source, target, count }) {
    const { up } = piles[source];
    if (source[0] !== "t" || target[0] !== "t") return "columns_only";
    if (!up.length) return "empty_pile";
    if (count > up.length) return "not_enough_cards";
    if (count > loose(piles, source)) return "not_a_run";
    return refuseBuildingDown(up[up.length - count], piles[target]);
  },

  refuseDeal(piles) {
    const sizes = COLUMNS.map((name) => sizeOf(piles[name]));
    if (!piles.stock.down) return "stock_empty";
    if (!sizes.includes(0)) return null;
    return sizes.reduce((sum, size) => sum + size) < sizes.length ? "too_few_cards" : "empty_column";
  },

  deal(piles) {
    for (const name of COLUMNS) put(piles, name, take(piles, "stock"));
  },

  settle(piles) {
    for (const name of COLUMNS) {
      if (loose(piles, name) < 13) continue;
      put(piles, String(FOUNDATIONS.find((home) => !sizeOf(piles[home]))), take(piles, name, 13));
    }
  },
});
