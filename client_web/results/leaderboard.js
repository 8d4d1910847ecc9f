import { h } from "../dom.js";
import { link } from "../net/link.js";
import { State } from "../room/states.js";
import { t } from "../text/text.js";
import { button, showRefusal } from "../ui/controls.js";
import { redrawer } from "../ui/live.js";
import { pager } from "../ui/tables.js";
import { rankTable } from "./rank-table.js";

/** @typedef {import("../protocol.js").Row} Row */
/** @typedef {{total: number, rows: Row[], you: Row | null, offset: number}} Board */

const PAGE = 20;
/** Pushes cover the best hundred only, so a live board asks again for its page. */
const REFRESH_MS = 3000;

/**
 * A room's ranks, a page at a time, with the player's own row in view wherever it is.
 * @param {import("../scope.js").Scope} scope
 * @param {import("../protocol.js").Room} room
 * @param {(board: Board) => void} onBoard
 * @returns {Promise<HTMLElement>}
 */
export async function leaderboard(scope, room, onBoard) {
  const finished = room.state === State.FINISHED;
  const element = h("div", { class: "stack leaderboard" });
  let offset = 0;

  const draw = redrawer(element, (/** @type {Board & {neighbours: Row[]}} */ board) => {
    const { rows, you, total, neighbours } = board;
    if (!total) return h("p", { class: "muted" }, t("board.empty"));
    const elsewhere = you && !rows.some((row) => row.player === link.me.player) ? you : null;
    const ownPage = Math.floor(((elsewhere?.rank ?? total) - 1) / PAGE) * PAGE;
    const above = ownPage < offset;
    const shown = elsewhere ? (above ? [elsewhere, ...rows] : [...rows, elsewhere]) : rows;
    return [
      rankTable(shown, { neighbours, replaysOf: finished ? room.room : undefined }),
      pager({ offset, size: PAGE, total }, turnTo),
      elsewhere && ownPage !== offset && button(t("board.mine"), () => turnTo(ownPage), "small"),
    ];
  });

  async function refresh() {
    const asked = offset;
    // A row more at each end shows how many digits it takes to explain the order across pages.
    const lead = Math.min(asked, 1);
    const reply = await scope.ask("leaderboard", { room: room.room, offset: asked - lead, limit: PAGE + 2 });
    if (asked !== offset) return;
    const board = { total: reply.total, you: reply.you, offset, rows: reply.rows.slice(lead, lead + PAGE) };
    draw({ ...board, neighbours: reply.rows });
    onBoard(board);
  }

  /** @param {number} start */
  function turnTo(start) {
    offset = start;
    refresh().catch(showRefusal);
  }

  await refresh();
  if (!finished) scope.poll(REFRESH_MS, refresh);
  return element;
}
