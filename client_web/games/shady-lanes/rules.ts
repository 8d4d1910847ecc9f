import { isRed, numbered, rankOf, sizeOf, topOf } from "../cards";
import type { Rules } from "../game";
import { row } from "../layout";
import { put, refuseBuildingDown, refuseTurning, stack, take, turnStock } from "../piles";

export const COLUMNS = numbered("t", 4);
export const RESERVES = numbered("r", 4);
export const FOUNDATIONS = numbered("f", 4);
export const FULL_FOUNDATION = 26;

const FIXED: Record<string, string> = { f: "from_foundation", r: "from_reserve", s: "from_stock" };

export const reserveOf = (column: string) => column.replace("t", "r");

export const rules: Rules = {
  suits: "SHDCSHDC",
  startScore: 1000,

  layOut(shuffled) {
    const aces = ["AS", "AH", "AD", "AC"];
    const cards = shuffled.filter((card, at) => !aces.includes(card) || shuffled.indexOf(card) < at);
    const faceUp = [...COLUMNS, ...RESERVES];
    return {
      ...row(faceUp, (index) => stack([cards[index]])),
      ...row(FOUNDATIONS, (index) => stack([aces[index]])),
      stock: stack(cards.slice(faceUp.length).reverse(), 0),
      waste: stack([]),
    };
  },

  loose: (piles, name) => Number(!FIXED[name[0]] && rankOf(topOf(piles[name])) > 0),

  refuseMove(piles, { source, target, count }) {
    const [card, top] = [topOf(piles[source]), topOf(piles[target])];
    if (FIXED[source[0]]) return FIXED[source[0]];
    if (!card) return "empty_pile";
    if (count > 1 || !rankOf(card)) return "one_card_only";
    if (target[0] === "t") return refuseBuildingDown(card, piles[target]);
    if (target[0] !== "f") return "bad_target";
    if (sizeOf(piles[target]) === FULL_FOUNDATION) return "foundation_full";
    if (rankOf(card) !== (rankOf(top) % 13) + 1) return "foundation_rank";
    return isRed(card) === isRed(top) ? "foundation_colour" : null;
  },

  refuseDeal: refuseTurning,
  deal: (piles) => turnStock(piles, 1),

  settle(piles) {
    for (const name of COLUMNS) {
      const reserve = reserveOf(name);
      if (sizeOf(piles[name]) || !sizeOf(piles[reserve])) continue;
      put(piles, name, take(piles, reserve));
      const supply = ["stock", "waste"].find((other) => sizeOf(piles[other]));
      if (supply) put(piles, reserve, take(piles, supply));
    }
  },
};
