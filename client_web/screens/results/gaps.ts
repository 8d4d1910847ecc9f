import type { Row } from "../../generated/protocol";

type Figure = "progress" | "moves" | "time";
/** `size` is in percent, moves or milliseconds. `tied` is the figure that ranks, if both games have the same. */
export type Gap = { by: Figure; size: number; tied?: Figure };

/** The figure that ranks a game: how far it got or, once it is won, its time or its moves. */
export const leadingFigure = (row: Row, rankBy: "time" | "score"): Figure =>
  row.status !== "won" ? "progress" : rankBy === "time" ? "time" : "moves";

/** Names what the server put one game ahead of another for, given that both or neither won. Null if they are level. */
export function gapBetween(ahead: Row, behind: Row, rankBy: "time" | "score"): Gap | null {
  const sizes = {
    progress: ahead.progress - behind.progress,
    moves: behind.moves - ahead.moves,
    time: behind.time_ms - ahead.time_ms,
  };
  const first = leadingFigure(ahead, rankBy);
  const by = ([first, "moves", "time"] as const).find((figure) => sizes[figure] !== 0);
  return by ? { by, size: sizes[by], tied: by === first ? undefined : first } : null;
}
