/** The three formats of a race. Each is only a name for a few settings. */

import type { RoomFrame } from "../../generated/protocol";

export type Rules = Pick<RoomFrame, "rank_by" | "time_limit_s" | "last_call_s">;

export const FORMATS = {
  sprint: { rank_by: "time", time_limit_s: 180, last_call_s: null },
  race: { rank_by: "time", time_limit_s: 600, last_call_s: 120 },
  moves: { rank_by: "score", time_limit_s: 600, last_call_s: null },
} as const;
export type Format = keyof typeof FORMATS;

const LONGEST_SPRINT_S = 300;

/** The format that best describes any settings. */
export function formatOf({ rank_by, time_limit_s, last_call_s }: Rules): Format {
  if (rank_by === "score") return "moves";
  return time_limit_s && time_limit_s <= LONGEST_SPRINT_S && !last_call_s ? "sprint" : "race";
}
