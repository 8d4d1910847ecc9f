import { kindOf } from "../room/kinds.js";
import { t } from "../text/text.js";
import { leaderboard } from "./leaderboard.js";
import { figures } from "./outcome.js";
import { podium } from "./podium.js";
import { verdict } from "./reasons.js";
import { markedLink, secondChances } from "./ways.js";

/**
 * The parts of a finished room's result, for its own page or a series' to lay out.
 * @param {import("../scope.js").Scope} scope
 * @param {import("../protocol.js").Room} room
 * @param {Parameters<typeof leaderboard>[2]} [options]
 */
export async function resultParts(scope, room, options = {}) {
  /** @type {import("./leaderboard.js").Board[]} */
  const pages = [];
  const ranks = await leaderboard(scope, room, {
    ...options,
    onBoard(page) {
      pages[0] ??= page;
      options.onBoard?.(page);
    },
  });
  const [board] = pages;
  const address = kindOf(room).resultsAddress(room);
  const elsewhere = !location.pathname.startsWith("/r/");
  return {
    board,
    title: verdict(room, board.you, board.rows),
    podium: board.total > 1 && podium(board.rows, room.rank_by),
    figures: board.you && figures(room, board.you, board),
    ranks,
    ways: [
      ...secondChances(scope, room, board.you),
      elsewhere && markedLink(t("challenge.results"), address, "results"),
    ],
  };
}
