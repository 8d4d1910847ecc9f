import { h } from "../dom.js";
import { ranked } from "../ranking.js";
import { redrawer } from "../ui/live.js";
import { leaderboard } from "./leaderboard.js";
import { rankTable } from "./rank-table.js";

const REDRAW_MS = 500;

/**
 * All the standings of a room in play, for its menu.
 * @param {import("../scope.js").Scope} scope
 * @param {import("../room/session.js").Session} session
 */
export async function standings(scope, session) {
  if (session.kind.closes) return leaderboard(scope, session.room, { linked: false });
  const rankBy = session.room.rank_by;
  const element = h("div");
  const draw = redrawer(element, () => rankTable(ranked(session.rows, rankBy), { rankBy, linked: false }));
  scope.every(REDRAW_MS, () => draw(session.rows));
  return element;
}
