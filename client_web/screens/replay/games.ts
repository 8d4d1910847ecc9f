/** A game as a list of positions: the first table, then one after each move, with all its piles. */

import type { Step } from "../../generated/protocol";

export const ASK_AGAIN_MS = 500;
/** A long think takes at least this long, and this many times the player's usual pause. */
const LONG_THINK_MS = 10_000;
const LONG_THINK_TIMES = 4;

/** A position, with the rival's table at that time if one is shown. */
export type Position = Step & { beside?: Step };
export type Mark = "turn" | "hint" | "think" | "undo";

/** Adds steps, which hold only the piles that changed, to `positions`. */
export function extend(positions: Step[], steps: Step[]) {
  for (const step of steps)
    positions.push({ ...step, piles: { ...positions[positions.length - 1].piles, ...step.piles } });
  return positions;
}

export const hidesCards = ([first]: Step[]) => Object.values(first.piles).some(({ down }) => down > 0);

/**
 * The marks of each move, by its number. `hints` are the numbers of moves made when one was taken, and `turn`
 * is the number of the move after which no win was found.
 */
export function markMoves(positions: Step[], hints: number[], turn: number | null): Mark[][] {
  const pauses = positions.map(({ time_ms }, at) => time_ms - positions[Math.max(0, at - 1)].time_ms);
  const usual = pauses.slice(1).sort((a, b) => a - b)[(pauses.length - 2) >> 1] ?? 0;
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
    return (Object.keys(marks) as Mark[]).filter((mark) => marks[mark]);
  });
}

/** One game's positions, with a further one for each move of a rival. */
export function onOneClock(own: Step[], rival: Step[]) {
  const merged: Position[] = [{ ...own[0], beside: rival[0] }];
  const due = (step?: Step) => step?.time_ms ?? Number.POSITIVE_INFINITY;
  let [mine, theirs] = [0, 0];
  while (own[mine + 1] || rival[theirs + 1]) {
    const moved = due(own[mine + 1]) <= due(rival[theirs + 1]) ? own[++mine] : rival[++theirs];
    merged.push({ ...own[mine], time_ms: moved.time_ms, beside: rival[theirs] });
  }
  return merged;
}
