/** Advice that needs no server. It looks one move ahead, and only at the cards that show. */
import { type CardMove, moveText, type Piles } from "./cards";
import type { Game } from "./game";
import { cardMoves, predict } from "./moves";

const TURNING_BONUS = 1000;

/** Equal for tables that look the same. */
const lookOf = (piles: Piles) =>
  Object.keys(piles)
    .sort()
    .map((name) => `${piles[name].down}${piles[name].up}`)
    .join("|");

/** A useful move that does not lead back to one of the `earlier` positions, or null. */
export function plainHint({ rules, gain }: Game, piles: Piles, earlier: Piles[]): string | null {
  const visited = new Set(earlier.map(lookOf));
  const turnsCard = ({ source, count }: CardMove) =>
    source[0] === "t" && piles[source].down > 0 && piles[source].up.length === count;
  const value = (move: CardMove) => gain(piles, move) + (turnsCard(move) ? TURNING_BONUS : 0);
  const useful = cardMoves(rules, piles)
    .filter((move) => gain(piles, move))
    .sort((a, b) => value(b) - value(a))
    .map(moveText);
  // Spider's stock can be dealt only once every column has a card.
  const toFillGap = () =>
    cardMoves(rules, piles)
      .filter(({ source, target, count }) => !piles[target].up.length && piles[source].up.length > count)
      .map(moveText);
  const refusal = rules.refuseDeal(piles);
  const lastResort = refusal === "empty_column" ? toFillGap() : refusal ? [] : ["deal"];
  const isNew = (move: string) => !visited.has(lookOf(predict(rules, piles, move)));
  return [...useful, ...lastResort].find(isNew) ?? null;
}

export const hasNoMove = ({ rules }: Game, piles: Piles) =>
  Boolean(rules.refuseDeal(piles)) && !cardMoves(rules, piles).length;
