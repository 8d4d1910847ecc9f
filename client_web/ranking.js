import { Status } from "./room/states.js";

/** @typedef {import("./protocol.js").Row} Row */

/**
 * The order of docs/rules.md, for rows that the server has not ranked: lanes and ghosts.
 * @param {"time" | "score"} rankBy
 * @returns {(first: Row, second: Row) => number} Negative when the first is ahead.
 */
export function comparer(rankBy) {
  return (first, second) => {
    const won = first.status === Status.WON;
    if (won !== (second.status === Status.WON)) return won ? -1 : 1;
    const byTime = first.time_ms - second.time_ms;
    const byScore = second.score - first.score;
    if (!won) return second.progress - first.progress || byScore || byTime;
    return rankBy === "time" ? byTime || byScore : byScore || byTime;
  };
}

/**
 * Sorts rows, best first, and gives each its `rank`. Equals share one.
 * @param {Row[]} rows
 * @param {"time" | "score"} rankBy
 * @returns {Row[]}
 */
export function ranked(rows, rankBy) {
  const compare = comparer(rankBy);
  let rank = 0;
  return [...rows].sort(compare).map((row, index, sorted) => {
    if (index === 0 || compare(sorted[index - 1], row)) rank = index + 1;
    return { ...row, rank };
  });
}

/**
 * Whether a game can earn a medal or praise: it has a move, and is not flagged.
 * @param {{moves?: number, flagged?: boolean}} row
 */
export const placed = ({ moves, flagged }) => moves !== 0 && !flagged;

/**
 * How many decimals of a second it takes to show that different times differ.
 * @param {Row[]} rows
 */
export function timeDigits(rows) {
  const group = (/** @type {Row} */ row) =>
    row.status === Status.WON ? "won" : `${row.progress} ${row.score}`;
  const distinct = (/** @type {number} */ digits) =>
    new Set(rows.map((row) => `${group(row)} ${Math.floor(row.time_ms / 10 ** (3 - digits))}`)).size;
  return [0, 1, 2].find((digits) => distinct(digits) === distinct(3)) ?? 3;
}
