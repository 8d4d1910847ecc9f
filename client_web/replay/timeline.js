/** @typedef {import("../protocol.js").Step} Step */

/** A game as a list of positions: the first table, then one after each move, with all its piles. */

/**
 * @param {Step[]} positions Extended in place.
 * @param {Step[]} steps Each with its changed piles only.
 */
function extend(positions, steps) {
  for (const step of steps)
    positions.push({ ...step, piles: { ...positions[positions.length - 1].piles, ...step.piles } });
  return positions;
}

/**
 * @param {import("../scope.js").Scope} scope
 * @param {string} room
 * @param {string} player
 * @returns {Promise<{name: string, game: string, positions: Step[]}>}
 */
export async function fetchGame(scope, room, player) {
  const first = await scope.ask("steps", { room, player });
  const positions = extend([{ ...first.table, time_ms: 0, move: "" }], first.steps);
  while (positions.length <= first.total) {
    extend(positions, (await scope.ask("steps", { room, player, offset: positions.length - 1 })).steps);
  }
  return { name: first.name, game: first.game, positions };
}

const ASK_AGAIN_MS = 500;

/**
 * Asks the solver for a win from one of the player's own positions.
 * @param {import("../scope.js").Scope} scope
 * @param {string} room
 * @param {Step} position
 * @returns {Promise<Step[] | null>} The positions from there to the win, if it found one.
 */
export async function fetchWin(scope, room, position) {
  for (;;) {
    const { state, steps } = await scope.ask("solve", { room, at: position.moves });
    if (state !== "searching") return state === "found" ? extend([position], steps) : null;
    await scope.sleep(ASK_AGAIN_MS);
  }
}
