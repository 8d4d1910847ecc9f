/** A player's judgement: where a card is best put, and whether anything is left to do. */
import { familyOf, hasUnseen, moveText, rankOf, sizeOf, topOf } from "./cards.js";
import { cardMoves, movesFrom, predict, refusalOf, rulesOf } from "./rules.js";

/**
 * @typedef {import("./cards.js").Piles} Piles
 * @typedef {import("./cards.js").CardMove} CardMove
 */

/** The length of the single-suit run that a Spider move would make, or 0 if it joins none. */
const runMade = (/** @type {Piles} */ piles, /** @type {CardMove} */ { source, target, count }) =>
  topOf(piles[target])?.[1] === topOf(piles[source])[1] ? count + rulesOf("spider").loose(piles, target) : 0;

/**
 * How good a place is for the cards; 0 where the move changes nothing that matters.
 * @type {(game: string, piles: Piles, move: CardMove) => number}
 */
export function worth(game, piles, move) {
  const { source, target, count } = move;
  if (target[0] === "f") return 300 - sizeOf(piles[target]);
  if (!sizeOf(piles[target])) return source[0] === "t" && sizeOf(piles[source]) === count ? 0 : 1;
  if (familyOf(game) !== "spider") return 100;
  // In suit, build the longest run. Out of suit, bury the shortest.
  const run = runMade(piles, move);
  return run ? 200 + run : 100 - rulesOf(game).loose(piles, target);
}

/**
 * Where a tap sends a pile's top cards. Of equal places it takes the next to the right, so that
 * tapping a card again shows the others.
 * @type {(game: string, piles: Piles, source: string, count: number) => CardMove | undefined}
 */
export function bestMove(game, piles, source, count) {
  const numberOf = (/** @type {string} */ name) => Number(name.slice(1)) || 0;
  const distance = (/** @type {CardMove} */ move) => (numberOf(move.target) - numberOf(source) + 100) % 100;
  return movesFrom(game, piles, source, count)
    .filter((move) => worth(game, piles, move))
    .sort((a, b) => worth(game, piles, b) - worth(game, piles, a) || distance(a) - distance(b))[0];
}

/**
 * False for a move that only shuttles cards between two places as good as each other.
 * @type {(game: string, piles: Piles, move: CardMove) => boolean}
 */
export function isUseful(game, piles, move) {
  const { up } = piles[move.source];
  if (!worth(game, piles, move)) return false;
  if (move.target[0] === "f" || rankOf(up.at(-move.count - 1)) !== rankOf(up.at(-move.count)) + 1)
    return true;
  return familyOf(game) === "spider" && runMade(piles, move) > rulesOf(game).loose(piles, move.source);
}

/**
 * Whether a useful card move can be made now, or after one shuttle.
 * @type {(game: string, piles: Piles, shuttles?: number) => boolean}
 */
export function hasUsefulMove(game, piles, shuttles = 1) {
  const moves = cardMoves(game, piles);
  return (
    moves.some((move) => isUseful(game, piles, move)) ||
    (shuttles > 0 && moves.some((move) => hasUsefulMove(game, predict(game, piles, moveText(move)), 0)))
  );
}

/**
 * Why the game cannot go on without an undo: "stuck", a refusal's reason, or null if it can.
 * @type {(game: string, piles: Piles) => string | null}
 */
export function deadEnd(game, piles) {
  const noDeal = refusalOf(game, piles, "deal");
  if (noDeal === "too_few_cards") return noDeal;
  return !piles.stock.down && noDeal && !hasUnseen(piles) && !hasUsefulMove(game, piles) ? "stuck" : null;
}
