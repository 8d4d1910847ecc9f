/**
 * Enough of the rules to answer the hand at once: is a move legal, and what will it show?
 * The server has the last word.
 */
import { columnsOf, familyOf, isRed, moveText, parseMove, rankOf, sizeOf, topOf, UNSEEN } from "./cards.js";

/**
 * @typedef {import("./cards.js").Piles} Piles
 * @typedef {import("./cards.js").CardMove} CardMove
 *
 * @typedef {object} Rules A refusal is one of the server's reasons, or null.
 * @property {(piles: Piles, name: string) => number} loose How many top cards can be picked up.
 * @property {(piles: Piles, name: string) => string} whyFixed Why the others cannot.
 * @property {(piles: Piles, card: string, target: string) => string | null} refusePlace
 * @property {(piles: Piles) => string | null} refuseDeal
 * @property {(piles: Piles) => void} deal
 * @property {(piles: Piles) => void} settle What follows every move, for free.
 */

/** @type {Rules} */
const spider = {
  loose(piles, name) {
    if (name[0] !== "t") return 0;
    const cards = piles[name].up.toReversed();
    const end = cards.findIndex(
      (card, at) => rankOf(card) !== rankOf(cards[0]) + at || card[1] !== cards[0][1],
    );
    return end < 0 ? cards.length : end;
  },
  whyFixed: (_, name) => (name[0] === "t" ? "not_a_run" : "columns_only"),
  refusePlace: (piles, card, target) =>
    target[0] === "t" ? refuseColumn(piles, card, target) : "columns_only",
  refuseDeal(piles) {
    const sizes = columnsOf(piles).map((name) => sizeOf(piles[name]));
    if (!piles.stock.down) return "stock_empty";
    if (!sizes.includes(0)) return null;
    return sizes.reduce((sum, size) => sum + size) < sizes.length ? "too_few_cards" : "empty_column";
  },
  deal(piles) {
    for (const name of columnsOf(piles)) put(piles, name, take(piles, "stock"));
  },
  settle(piles) {
    for (const name of columnsOf(piles)) {
      if (spider.loose(piles, name) === 13) {
        const home = Object.keys(piles).find((other) => other[0] === "f" && !sizeOf(piles[other]));
        put(piles, String(home), take(piles, name, 13));
      }
    }
  },
};

/** @type {Rules} */
const shadyLanes = {
  loose: (piles, name) => Number(/^[tw]/.test(name) && rankOf(topOf(piles[name])) > 0),
  whyFixed: (_, name) => ({ r: "from_reserve", f: "from_foundation" })[name[0]] ?? "one_card_only",
  refusePlace(piles, card, target) {
    if (target[0] === "t") return refuseColumn(piles, card, target);
    if (target[0] !== "f") return "bad_target";
    const top = topOf(piles[target]);
    if (sizeOf(piles[target]) === 26) return "foundation_full";
    if (rankOf(card) !== (rankOf(top) % 13) + 1) return "foundation_rank";
    return isRed(card) === isRed(top) ? "foundation_colour" : null;
  },
  refuseDeal: (piles) => (piles.stock.down + sizeOf(piles.waste) ? null : "nothing_to_deal"),
  deal(piles) {
    if (piles.stock.down) return put(piles, "waste", take(piles, "stock"));
    piles.stock = { down: sizeOf(piles.waste), up: [] };
    piles.waste = { down: 0, up: [] };
  },
  settle(piles) {
    for (const name of columnsOf(piles)) {
      const reserve = name.replace("t", "r");
      if (sizeOf(piles[name]) || !sizeOf(piles[reserve])) continue;
      put(piles, name, take(piles, reserve));
      const supply = ["stock", "waste"].find((other) => sizeOf(piles[other]));
      if (supply) put(piles, reserve, take(piles, supply));
    }
  },
};

/** @type {Record<string, Rules>} */
const FAMILIES = { spider, "shady-lanes": shadyLanes };

/** @param {string} game */
export const rulesOf = (game) => FAMILIES[familyOf(game)];

/** @type {Rules["refusePlace"]} */
function refuseColumn(piles, card, target) {
  const top = topOf(piles[target]);
  if (!top || rankOf(top) === rankOf(card) + 1) return null;
  if (rankOf(card) === 13) return "king_needs_gap";
  return rankOf(top) === 1 ? "onto_ace" : "wrong_rank";
}

/** @type {(piles: Piles, name: string, count?: number) => string[]} */
function take(piles, name, count = 1) {
  const { down, up, under = [] } = piles[name];
  if (name === "stock") {
    piles.stock = { down: down - 1, up };
    return [UNSEEN];
  }
  piles[name] =
    up.length > count || !down
      ? { down, up: up.slice(0, -count) }
      : { down: down - 1, up: [under.at(-1) ?? UNSEEN], under: under.slice(0, -1) };
  return up.slice(-count);
}

/** @type {(piles: Piles, name: string, cards: string[]) => void} */
function put(piles, name, cards) {
  const { down, up, under = [] } = piles[name];
  const all = [...up, ...cards];
  piles[name] =
    name[0] === "t"
      ? { down, up: all }
      : { down: down + all.length - 1, up: all.slice(-1), under: [...under, ...all.slice(0, -1)] };
}

/**
 * Why a move other than `undo` is illegal, or null.
 * @type {(game: string, piles: Piles, move: string) => string | null}
 */
export function refusalOf(game, piles, move) {
  const rules = rulesOf(game);
  if (move === "deal") return rules.refuseDeal(piles);
  const { source, target, count } = parseMove(move);
  if (count > rules.loose(piles, source)) return rules.whyFixed(piles, source);
  return rules.refusePlace(piles, String(piles[source].up.at(-count)), target);
}

/**
 * The table after a legal move other than `undo`.
 * @type {(game: string, piles: Piles, move: string) => Piles}
 */
export function predict(game, piles, move) {
  const next = { ...piles };
  const { source, target, count } = parseMove(move);
  if (move === "deal") rulesOf(game).deal(next);
  else put(next, target, take(next, source, count));
  rulesOf(game).settle(next);
  return next;
}

/**
 * The legal moves of a pile's top `count` cards.
 * @type {(game: string, piles: Piles, source: string, count: number) => CardMove[]}
 */
export const movesFrom = (game, piles, source, count) =>
  Object.keys(piles)
    .map((target) => ({ source, target, count }))
    .filter((move) => move.target !== source && !refusalOf(game, piles, moveText(move)));

/** @type {(game: string, piles: Piles) => CardMove[]} */
export const cardMoves = (game, piles) =>
  Object.keys(piles).flatMap((source) =>
    Array.from({ length: rulesOf(game).loose(piles, source) }, (_, index) =>
      movesFrom(game, piles, source, index + 1),
    ).flat(),
  );
