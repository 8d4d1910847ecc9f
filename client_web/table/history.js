/** The moves that led to the position on the table, and those that can be redone. It outlasts a reload. */
import { recall, remember } from "../storage.js";

/**
 * Both lists end with the move nearest to the position. `line` starts late if a game was begun elsewhere.
 * @typedef {{line: string[], undone: string[]}} History
 * @typedef {History & {game: string, moves: number}} Saved `moves` is the table's count that it belongs to.
 */

const MOST_MOVES = 1000;
const MOST_GAMES = 4;

/** @type {History} */
export const NO_HISTORY = { line: [], undone: [] };

/** @type {(history: History, move: string) => History} */
export function afterMove({ line, undone }, move) {
  if (move === "undo")
    return line.length ? { line: line.slice(0, -1), undone: [...undone, ...line.slice(-1)] } : NO_HISTORY;
  return {
    line: [...line.slice(1 - MOST_MOVES), move],
    undone: undone.at(-1) === move ? undone.slice(0, -1) : [],
  };
}

/** How many undos lead to just after the last deal from which a card has been played, or 0. */
export function undosToLastDeal(/** @type {History} */ { line }) {
  const played = line.findLastIndex((move) => move !== "deal");
  const deal = played < 0 ? -1 : line.lastIndexOf("deal", played);
  return deal < 0 ? 0 : line.length - 1 - deal;
}

/** @returns {Saved[]} */
const savedGames = () => recall("history") ?? [];

/** @type {(game: string, moves: number, history: History) => void} */
export function saveHistory(game, moves, { line, undone }) {
  const others = savedGames().filter((saved) => saved.game !== game);
  remember("history", [{ game, moves, line, undone }, ...others].slice(0, MOST_GAMES));
}

/** @type {(game: string, moves: number) => History} */
export const savedHistory = (game, moves) =>
  savedGames().find((saved) => saved.game === game && saved.moves === moves) ?? NO_HISTORY;
