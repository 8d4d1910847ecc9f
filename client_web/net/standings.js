/** @typedef {import("../protocol.js").Row} Row */
/** @typedef {import("../protocol.js").Standings} Standings */
/** @typedef {{room: string, rows: [n: number, moves: number, progress: number, time_ms: number][], order?: number[]}} Tick */

/** Turns one socket's compact `tick` frames back into `standings`, so that screens hear only those. */
export function createStandings() {
  /** @type {Map<string, {rows: Map<number | undefined, Row>, order: string[]}>} */
  const rooms = new Map();

  return {
    /** @param {Standings} standings */
    note({ room, rows, order }) {
      const listed = new Set(order);
      const known = new Map([...(rooms.get(room)?.rows ?? [])].filter(([, row]) => listed.has(row.player)));
      for (const row of rows) known.set(row.n, row);
      rooms.set(room, { rows: known, order });
    },

    /**
     * @param {Tick} tick
     * @returns {Standings | null} Null for a room whose standings never came.
     */
    expand({ room, rows, order }) {
      const known = rooms.get(room);
      if (!known) return null;
      const rowOf = (/** @type {number} */ n) => /** @type {Row} */ (known.rows.get(n));
      const changed = rows.map(([n, moves, progress, time_ms]) => {
        const before = rowOf(n);
        // Each move costs one point.
        const row = { ...before, moves, progress, time_ms, score: before.score - (moves - before.moves) };
        known.rows.set(n, row);
        return row;
      });
      if (order) known.order = order.map((n) => rowOf(n).player);
      return { room, rows: changed, order: known.order };
    },
  };
}
