/** Finds the end of a game that needs no more thought. */
import { type CardMove, moveText, type Piles } from "./cards";
import type { Rules } from "./game";
import { cardMoves, isWon, predict } from "./moves";

/** A win that takes more looking than this is the player's to find. */
const MOST_POSITIONS = 80;

/**
 * Makes a game's `finish`: once no card is hidden, it looks for a win by plainly good moves.
 * @param gain 0 for a move that only shuttles cards between two places as good as each other.
 */
export const easyWin = (rules: Rules, gain: (piles: Piles, move: CardMove) => number) => (start: Piles) => {
  const seen = new Set<string>();

  function search(piles: Piles): string[] | null {
    const inPlay = Object.keys(piles).flatMap((name) => (name[0] === "f" ? [] : piles[name]));
    if (isWon(piles)) return [];
    const key = inPlay.map((pile) => pile.up).join("|");
    if (inPlay.some((pile) => pile.down) || seen.has(key) || seen.size >= MOST_POSITIONS) return null;
    seen.add(key);
    const moves = cardMoves(rules, piles)
      .filter((move) => gain(piles, move))
      .sort((a, b) => gain(piles, b) - gain(piles, a));
    for (const move of moves.map(moveText)) {
      const rest = search(predict(rules, piles, move));
      if (rest) return [move, ...rest];
    }
    return null;
  }

  return search(start);
};
