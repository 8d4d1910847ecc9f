import { isRed, numbered, rankOf, sizeOf, topOf } from "../../table/cards.js";
import { put, refuseBuildingDown, refuseTurning, take, turnStock } from "../../table/piles.js";

export const COLUMNS = numbered("t", 4);
export const RESERVES = numbered("r", 4);
export const FOUNDATIONS = numbered("f", 4);
export const FULL_FOUNDATION = 26;

/** @type {Record<string, string>} */
const FIXED = { f: "from_foundation", r: "from_reserve", s: "from_stock" };

/** @param {string} column */
export const reserveOf = (column) => column.replace("t", "r");

/** @type {import("../game.js").Rules} */
export const rules = {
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
