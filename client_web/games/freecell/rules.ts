import { isRed, numbered, type Piles, RANKS, rankOf, sizeOf, topOf } from "../cards";
import type { Rules } from "../game";
import { row } from "../layout";
import { FOUNDATIONS, homeOf, loose, refuseMove, SUITS } from "../one-deck";
import { put, share, stack, take } from "../piles";

export const COLUMNS = numbered("t", 8);
export const CELLS = numbered("r", 4);

function longestRun(piles: Piles, target: string): number {
  const empty = (names: string[]) => names.filter((name) => name !== target && !sizeOf(piles[name])).length;
  return (1 + empty(CELLS)) * 2 ** empty(COLUMNS);
}

/** Whether a card can go home, and no card could still need it to lie on. */
function isSafe(piles: Piles, card: string): boolean {
  const atHome = (suit: string) => sizeOf(piles[homeOf(`A${suit}`)]);
  const rank = rankOf(card);
  const others = isRed(card) ? ["S", "C"] : ["H", "D"];
  return rank === atHome(card[1]) + 1 && (rank <= 2 || others.every((suit) => atHome(suit) >= rank - 1));
}

/** The classic deals, 1 to 1,000,000, which players know by number. */
function numberedDeal(seed: string) {
  if (!/^([1-9]\d{0,5}|1000000)$/.test(seed)) return;
  const deck = [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  const dealt: string[] = [];
  let state = Number(seed);
  for (let left = deck.length; left; left -= 1) {
    state = (state * 214013 + 2531011) % 2 ** 31;
    const index = (state >> 16) % left;
    dealt.push(deck[index]);
    deck[index] = deck[left - 1];
  }
  return dealt;
}

export const rules: Rules = {
  suits: SUITS,
  startScore: 500,
  numberedDeal,
  layOut: (cards) => ({
    ...row(COLUMNS, (index) => stack(share(cards, index, COLUMNS.length), cards.length)),
    ...row([...CELLS, ...FOUNDATIONS], () => stack([])),
  }),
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
