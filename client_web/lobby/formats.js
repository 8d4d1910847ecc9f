/** The three formats of a race. Each is only a name for a few settings. */

/** @typedef {{rank_by: "time" | "score", time_limit_s: number | null, last_call_s?: number | null}} Rules */
/** @typedef {keyof typeof FORMATS} Format */

export const FORMATS = /** @type {const} */ ({
  sprint: { rank_by: "time", time_limit_s: 180, last_call_s: null },
  race: { rank_by: "time", time_limit_s: 600, last_call_s: 120 },
  moves: { rank_by: "score", time_limit_s: 600, last_call_s: null },
});

const LONGEST_SPRINT_S = 300;

/**
 * The format that best describes any settings.
 * @param {Rules} rules
 * @returns {Format}
 */
export function formatOf({ rank_by, time_limit_s, last_call_s }) {
  if (rank_by === "score") return "moves";
  return time_limit_s && time_limit_s <= LONGEST_SPRINT_S && !last_call_s ? "sprint" : "race";
}
