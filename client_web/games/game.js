/**
 * What a game must declare. `games/FAMILY/index.js` exports, by default, a function from a game's id to
 * a `Game`. Its text is in `games/FAMILY/text/`. A game's code is pure: it touches no page.
 */
import { familyOf } from "../games.js";

/**
 * @typedef {import("../table/cards.js").Piles} Piles
 * @typedef {import("../table/cards.js").Pile} Pile
 * @typedef {import("../table/cards.js").CardMove} CardMove
 *
 * @typedef {object} Rules Enough to show a move before the server answers. A refusal is the reason that
 *   the server would give, or null.
 * @property {(piles: Piles, name: string) => number} loose How many top cards can be picked up.
 * @property {(piles: Piles, move: CardMove) => string | null} refuseMove Between two different piles.
 * @property {(piles: Piles) => string | null} refuseDeal
 * @property {(piles: Piles) => void} [deal]
 * @property {(piles: Piles, target: string) => number} [longestRun] What `run_too_long` measures against.
 * @property {(piles: Piles) => void} settle Does what follows every move for free.
 *
 * @typedef {object} Declaration
 * @property {Rules} rules
 * @property {import("../table/layout.js").Layout} layout Names the piles, in the arrow keys' order.
 * @property {(piles: Piles, move: CardMove) => number} worth A tap makes the legal move that is worth
 *   most, and none that is worth 0.
 * @property {(piles: Piles, source: string, target: string) => string} [aim] The pile that is meant when
 *   cards are put down on `target`.
 * @property {(name: string, pile: Pile) => string | undefined} [sign] What a pile shows that it takes next:
 *   a rank, then any suits, as in "K" or "2HD".
 * @property {(name: string, pile: Pile) => string[] | undefined} [cardsIn] All of a pile's cards, where the
 *   rules give them away. With it, each card flies to its own pile.
 * @property {(piles: Piles) => string[] | null} [finish] The rest of a game that needs no more thought.
 * @property {boolean} [searches] Offers to deal until a card can be played.
 * @property {KeyRow[]} keys
 * @property {import("../learn/learn.js").Lesson} lesson
 *
 * @typedef {[meaning: string, keys: string, piles: string[]]} KeyRow One key for each of the piles.
 *
 * @typedef {Declaration & {id: string, family: string}} Game
 */

/** @type {(id: string) => Promise<Game>} */
export async function loadGame(id) {
  const family = familyOf(id).id;
  const { default: declare } = await import(`./${family}/index.js`);
  return { ...declare(id), id, family };
}
