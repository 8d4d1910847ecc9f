/** @typedef {import("../protocol.js").Step} Step */

/** A game as a list of positions: the first table, then one after each move, with all its piles. */

/**
 * @param {Step[]} positions Extended in place.
 * @param {Step[]} steps Each with its changed piles only.
 */
export function extend(positions, steps) {
  for (const step of steps)
    positions.push({ ...step, piles: { ...positions[positions.length - 1].piles, ...step.piles } });
  return positions;
}

/**
 * @param {import("../scope.js").Scope} scope
 * @param {string} room
 * @param {string} player
 * @returns {Promise<{name: string, positions: Step[]}>}
 */
export async function fetchGame(scope, room, player) {
  const first = await scope.ask("steps", { room, player });
  const positions = extend([{ ...first.table, time_ms: 0, move: "" }], first.steps);
  while (positions.length <= first.total) {
    extend(positions, (await scope.ask("steps", { room, player, offset: positions.length - 1 })).steps);
  }
  return { name: first.name, positions };
}

const ASK_AGAIN_MS = 500;

/**
 * Asks the solver for a win from one of the player's own positions.
 * @param {import("../scope.js").Scope} scope
 * @param {string} room
 * @param {Step} position
 * @param {() => boolean} wanted Asking stops once this is false.
 * @returns {Promise<Step[] | null>} The positions from there to the win, if it found one.
 */
export async function fetchWin(scope, room, position, wanted) {
  while (wanted()) {
    const { state, steps } = await scope.ask("solve", { room, at: position.moves });
    if (state !== "searching") return state === "found" ? extend([position], steps) : null;
    await scope.sleep(ASK_AGAIN_MS);
  }
  return null;
}

/**
 * What the solver has found about a game. `at` is the last number of moves after which it finds a win.
 * @typedef {{
 *   state: "searching" | "done", won: boolean, moves: number, at: number | null, move: string | null,
 *   steps: Step[], hints: number[], solver_moves: number | null,
 * }} Review
 */

/**
 * Gives the review of a game again and again as the search goes on, until it is done.
 * @param {import("../scope.js").Scope} scope
 * @param {string} room
 * @param {string} player
 * @returns {AsyncGenerator<Review>}
 */
export async function* reviews(scope, room, player) {
  for (;;) {
    const review = await scope.ask("review", { room, player });
    yield review;
    if (review.state !== "searching") return;
    await scope.sleep(ASK_AGAIN_MS);
  }
}
