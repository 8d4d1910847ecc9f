/** Runs of ordinary moves made for the player: searching the stock, going back, and playing out a won game. */

import { sizeOf } from "../games/cards";
import type { Rules } from "../games/game";
import { movesFrom } from "../games/moves";
import type { Source } from "./source";

/** Well above the 200 ms a card move under which the server calls a win inhuman. */
const PLAY_OUT_MS = 260;
const LEAF_MS = 110;
/** Within the server's limit of 50 requests a second. */
const REWIND_MS = 40;
const POLL_MS = 20;

/**
 * @param play Says whether the move was made.
 * @param onChange A run has begun or ended.
 */
export function createAutoplay(
  rules: Rules,
  source: Source,
  play: (move: string) => boolean,
  onChange: () => void,
) {
  let running: "search" | "rewind" | "play-out" | null = null;
  let timer = 0;

  function stop() {
    clearTimeout(timer);
    if (!running) return;
    running = null;
    onChange();
  }

  /** @param step Gives the wait before the next step, or null at the end. */
  function run(name: NonNullable<typeof running>, step: () => number | null) {
    stop();
    running = name;
    onChange();
    const next = () => {
      const wait = step();
      if (wait === null) stop();
      else if (running) timer = setTimeout(next, wait);
    };
    next();
  }

  return {
    running: () => running,
    stop,

    /** Turns cards until one can be played, or each has been seen once. */
    search(onEnd: (found: boolean) => void) {
      const { stock, waste } = source.view().piles;
      // Turning the waste over is a move too, and is needed only if cards lie in it.
      const most = stock.down + (sizeOf(waste) && sizeOf(waste) + 1);
      let turned = 0;
      run("search", () => {
        const { piles, unsettled, stalled } = source.view();
        // Each card must be seen before the next is turned, or the search would run past it.
        if (turned && unsettled) return stalled ? null : POLL_MS;
        const found = turned > 0 && movesFrom(rules, piles, "waste", 1).length > 0;
        if (found || (turned && turned >= most)) {
          stop();
          onEnd(found);
          return null;
        }
        turned += 1;
        return play("deal") ? LEAF_MS : null;
      });
    },

    rewind(count: number, onEnd: () => void) {
      let left = count;
      run("rewind", () => {
        if (!play("undo")) return null;
        if (--left > 0) return REWIND_MS;
        onEnd();
        return null;
      });
    },

    playOut(line: string[]) {
      const moves = [...line];
      run("play-out", () => {
        const move = moves.shift();
        if (!move || !play(move)) return null;
        return moves[0] === "deal" ? LEAF_MS : PLAY_OUT_MS;
      });
    },
  };
}
