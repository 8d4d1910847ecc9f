import type { Pushes, Row } from "../generated/protocol";

/** Turns one socket's compact `tick` frames back into `standings`, so that screens hear only those. */
export function createStandings() {
  const rooms = new Map<string, { rows: Map<Row["n"], Row>; order: string[] }>();

  return {
    note({ room, rows, order }: Pushes["standings"]) {
      const listed = new Set(order);
      const known = new Map([...(rooms.get(room)?.rows ?? [])].filter(([, row]) => listed.has(row.player)));
      for (const row of rows) known.set(row.n, row);
      rooms.set(room, { rows: known, order });
    },

    forget: (room: string) => void rooms.delete(room),

    expand({ room, rows, order }: Pushes["tick"]) {
      const known = rooms.get(room);
      if (!known) return null;
      const rowOf = (n: number) => known.rows.get(n) as Row;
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
