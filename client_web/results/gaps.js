import { Status } from "../room/states.js";

/** @typedef {import("../protocol.js").Row} Row */

/**
 * What puts one game ahead of another, by the order of `ranking.js`.
 * @typedef {object} Gap
 * @property {"finish" | "progress" | "moves" | "time" | "level"} by
 * @property {number} size In percent, moves or milliseconds.
 * @property {"progress" | "moves" | "time"} [tied] The figure that ranks them, if both have the same.
 */

/**
 * @param {Row} ahead
 * @param {Row} behind
 * @param {"time" | "score"} rankBy
 * @returns {Gap}
 */
export function gapBetween(ahead, behind, rankBy) {
  const won = ahead.status === Status.WON;
  if (won !== (behind.status === Status.WON)) return { by: "finish", size: 0 };
  const sizes = {
    progress: ahead.progress - behind.progress,
    moves: ahead.score - behind.score,
    time: behind.time_ms - ahead.time_ms,
  };
  /** @type {(keyof typeof sizes)[]} */
  const order = !won
    ? ["progress", "moves", "time"]
    : rankBy === "time"
      ? ["time", "moves"]
      : ["moves", "time"];
  const by = order.find((figure) => sizes[figure] !== 0);
  if (!by) return { by: "level", size: 0 };
  return { by, size: sizes[by], tied: by === order[0] ? undefined : order[0] };
}
