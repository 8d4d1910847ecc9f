/** Is a move legal, and what will it show? Any game's rules answer at once; the server has the last word. */
import { type CardMove, moveText, type Piles, parseMove, sizeOf } from "./cards";
import type { Game, Rules } from "./game";
import { put, take } from "./piles";

/** Why a move other than `undo` is illegal, or null. */
export function refusalOf(rules: Rules, piles: Piles, text: string): string | null {
  if (text === "deal") return rules.refuseDeal(piles);
  const move = parseMove(text);
  if (!piles[move.source] || !piles[move.target]) return "no_such_pile";
  return move.source === move.target ? "same_pile" : rules.refuseMove(piles, move);
}

/** The table after a legal move other than `undo`. */
export function predict(rules: Rules, piles: Piles, move: string): Piles {
  const next = { ...piles };
  const { source, target, count } = parseMove(move);
  if (move === "deal") rules.deal?.(next);
  else put(next, target, take(next, source, count));
  rules.settle(next);
  return next;
}

/** The legal moves of a pile's top `count` cards. */
export const movesFrom = (rules: Rules, piles: Piles, source: string, count: number): CardMove[] =>
  Object.keys(piles)
    .map((target) => ({ source, target, count }))
    .filter((move) => move.target !== source && !rules.refuseMove(piles, move));

export const cardMoves = (rules: Rules, piles: Piles): CardMove[] =>
  Object.keys(piles).flatMap((source) =>
    Array.from({ length: rules.loose(piles, source) }, (_, index) =>
      movesFrom(rules, piles, source, index + 1),
    ).flat(),
  );

/**
 * Where a tap sends a pile's top cards. Of equal places it takes the next to the right, so that
 * tapping a card again shows the others.
 */
export function bestMove(
  { rules, worth }: Pick<Game, "rules" | "worth">,
  piles: Piles,
  source: string,
  count: number,
): string | undefined {
  const numberOf = (name: string) => Number(name.slice(1)) || 0;
  const distance = ({ target }: CardMove) =>
    target[0] === source[0] ? (numberOf(target) - numberOf(source) + 100) % 100 : numberOf(target);
  return movesFrom(rules, piles, source, count)
    .filter((move) => worth(piles, move))
    .sort((a, b) => worth(piles, b) - worth(piles, a) || distance(a) - distance(b))
    .map(moveText)[0];
}

export const isWon = (piles: Piles) =>
  Object.keys(piles).every((name) => name[0] === "f" || !sizeOf(piles[name]));
