/** Is a move legal, and what will it show? Any game's rules answer at once; the server has the last word. */
import { moveText, parseMove } from "./cards.js";
import { put, take } from "./piles.js";

/**
 * @typedef {import("./cards.js").Piles} Piles
 * @typedef {import("./cards.js").CardMove} CardMove
 * @typedef {import("../games/game.js").Rules} Rules
 */

/**
 * Why a move other than `undo` is illegal, or null.
 * @type {(rules: Rules, piles: Piles, text: string) => string | null}
 */
export function refusalOf(rules, piles, text) {
  if (text === "deal") return rules.refuseDeal(piles);
  const move = parseMove(text);
  if (!piles[move.source] || !piles[move.target]) return "no_such_pile";
  return move.source === move.target ? "same_pile" : rules.refuseMove(piles, move);
}

/**
 * The table after a legal move other than `undo`.
 * @type {(rules: Rules, piles: Piles, move: string) => Piles}
 */
export function predict(rules, piles, move) {
  const next = { ...piles };
  const { source, target, count } = parseMove(move);
  if (move === "deal") rules.deal?.(next);
  else put(next, target, take(next, source, count));
  rules.settle(next);
  return next;
}

/**
 * The legal moves of a pile's top `count` cards.
 * @type {(rules: Rules, piles: Piles, source: string, count: number) => CardMove[]}
 */
export const movesFrom = (rules, piles, source, count) =>
  Object.keys(piles)
    .map((target) => ({ source, target, count }))
    .filter((move) => move.target !== source && !rules.refuseMove(piles, move));

/** @type {(rules: Rules, piles: Piles) => CardMove[]} */
export const cardMoves = (rules, piles) =>
  Object.keys(piles).flatMap((source) =>
    Array.from({ length: rules.loose(piles, source) }, (_, index) =>
      movesFrom(rules, piles, source, index + 1),
    ).flat(),
  );

/**
 * Where a tap sends a pile's top cards. Of equal places it takes the next to the right, so that
 * tapping a card again shows the others.
 * @type {(game: Pick<import("../games/game.js").Game, "rules" | "worth">, piles: Piles, source: string, count: number) => string | undefined}
 */
export function bestMove({ rules, worth }, piles, source, count) {
  const numberOf = (/** @type {string} */ name) => Number(name.slice(1)) || 0;
  const distance = (/** @type {CardMove} */ { target }) =>
    target[0] === source[0] ? (numberOf(target) - numberOf(source) + 100) % 100 : numberOf(target);
  return movesFrom(rules, piles, source, count)
    .filter((move) => worth(piles, move))
    .sort((a, b) => worth(piles, b) - worth(piles, a) || distance(a) - distance(b))
    .map(moveText)[0];
}
