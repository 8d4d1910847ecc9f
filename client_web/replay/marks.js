/** What stands out in a game, and two games on one clock. */

/** @typedef {import("../protocol.js").Step} Step */
/** @typedef {"undo" | "hint" | "think" | "turn"} Mark */

/** A long think takes at least this long, and this many times the player's usual pause. */
const LONG_THINK_MS = 10_000;
const LONG_THINK_TIMES = 4;

/**
 * The marks of each move, by its number.
 * @param {Step[]} positions
 * @param {{hints: number[], turn: number | null}} review The numbers of moves made when a hint was taken,
 *   and the number of the move after which no win was found.
 * @returns {Mark[][]}
 */
export function markMoves(positions, { hints, turn }) {
  const pauses = positions.map(({ time_ms }, at) => time_ms - positions[Math.max(0, at - 1)].time_ms);
  const usual = pauses.slice(1).sort((first, second) => first - second)[(pauses.length - 2) >> 1] ?? 0;
  const long = Math.max(LONG_THINK_MS, usual * LONG_THINK_TIMES);
  // A hint is marked on the move that followed it, or on the last if none did.
  const hinted = new Set(hints.map((made) => Math.min(made + 1, positions.length - 1)));
  return positions.map(({ move }, at) => {
    const marks = {
      turn: at === turn,
      hint: hinted.has(at),
      think: pauses[at] >= long,
      undo: move === "undo",
    };
    return /** @type {Mark[]} */ (Object.keys(marks)).filter((mark) => marks[mark]);
  });
}

/**
 * One game's positions, with a further one for each move of a rival: each has the rival's table at that time.
 * @param {Step[]} own
 * @param {Step[]} rival
 * @returns {(Step & {beside: Step})[]}
 */
export function onOneClock(own, rival) {
  const merged = [{ ...own[0], beside: rival[0] }];
  let [mine, theirs] = [0, 0];
  while (own[mine + 1] || rival[theirs + 1]) {
    const next = (/** @type {Step | undefined} */ step) => step?.time_ms ?? Number.POSITIVE_INFINITY;
    const moved = next(own[mine + 1]) <= next(rival[theirs + 1]) ? own[++mine] : rival[++theirs];
    merged.push({ ...own[mine], time_ms: moved.time_ms, beside: rival[theirs] });
  }
  return merged;
}
