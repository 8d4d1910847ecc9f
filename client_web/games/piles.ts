/** The pieces that games' rules are made of. A pile is replaced, never changed, so tables can share piles. */
import { cardsOf, type Pile, type Piles, rankOf, sizeOf, topOf } from "./cards";

/** A pile that shows only its top cards. */
export function stack(cards: string[], shown: number = 1): Pile {
  const down = Math.max(0, cards.length - shown);
  return { down, up: cards.slice(down), under: cards.slice(0, down) };
}

/** Takes a pile's top cards. A card that this uncovers turns up. */
export function take(piles: Piles, name: string, count = 1): string[] {
  const cards = cardsOf(piles[name]);
  const left = cards.slice(0, -count);
  const shown = name[0] === "t" ? Math.max(1, piles[name].up.length - count) : Number(name !== "stock");
  piles[name] = stack(left, shown);
  return cards.slice(-count);
}

export function put(piles: Piles, name: string, cards: string[]) {
  const pile = piles[name];
  piles[name] = stack([...cardsOf(pile), ...cards], name[0] === "t" ? pile.up.length + cards.length : 1);
}

/** The cards that fall to one of `count` piles, when they are dealt round. */
export const share = (cards: string[], index: number, count: number) =>
  cards.filter((_, at) => at % count === index);

/** How many of a pile's top cards go down by one, each linked to the next. */
export function runLength({ up }: Pile, linked: (card: string, below: string) => boolean): number {
  if (!rankOf(up.at(-1))) return 0;
  const first = up.findLastIndex(
    (card, at) => rankOf(up[at - 1]) !== rankOf(card) + 1 || !linked(card, up[at - 1]),
  );
  return up.length - first;
}

/** A column builds down by one, and an empty one takes anything. */
export function refuseBuildingDown(card: string, column: Pile): string | null {
  const top = topOf(column);
  if (!top || rankOf(top) === rankOf(card) + 1) return null;
  if (rankOf(top) === 1) return "onto_ace";
  return rankOf(card) === 13 ? "king_needs_gap" : "wrong_rank";
}

export const refuseTurning = (piles: Piles) =>
  sizeOf(piles.stock) + sizeOf(piles.waste) ? null : "nothing_to_deal";

/** Turns cards one by one onto the waste or, with the stock empty, turns the waste over. */
export function turnStock(piles: Piles, count: number) {
  if (sizeOf(piles.stock)) return put(piles, "waste", take(piles, "stock", count).reverse());
  piles.stock = stack(cardsOf(piles.waste).reverse(), 0);
  piles.waste = stack([]);
}
