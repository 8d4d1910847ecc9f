/** Finds the end of a game that needs no more thought. Loaded once no card is hidden. */
import { isUseful, worth } from "./advice.js";
import { moveText, sizeOf } from "./cards.js";
import { cardMoves, predict } from "./rules.js";

/** A win that takes more looking than this is the player's to find. */
const MOST_POSITIONS = 80;

/**
 * A winning line of plainly good moves, or null.
 * @type {(game: string, piles: import("./cards.js").Piles) => string[] | null}
 */
export function trivialWin(game, start) {
  const seen = new Set();

  /** @type {(piles: import("./cards.js").Piles) => string[] | null} */
  function search(piles) {
    const inPlay = Object.entries(piles).filter(([name]) => name[0] !== "f");
    if (!inPlay.some(([, pile]) => sizeOf(pile))) return [];
    const key = inPlay.map(([, pile]) => pile.up).join("|");
    if (seen.has(key) || seen.size >= MOST_POSITIONS) return null;
    seen.add(key);
    const moves = cardMoves(game, piles)
      .filter((move) => isUseful(game, piles, move))
      .sort((a, b) => worth(game, piles, b) - worth(game, piles, a));
    for (const move of moves.map(moveText)) {
      const rest = search(predict(game, piles, move));
      if (rest) return [move, ...rest];
    }
    return null;
  }

  return search(start);
}
