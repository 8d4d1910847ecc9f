import { h } from "../dom.js";
import { kindOf } from "../room/kinds.js";
import { State } from "../room/states.js";
import { t } from "../text/text.js";
import { button, showRefusal } from "../ui/controls.js";
import { switchField } from "../ui/fields.js";
import { redrawer } from "../ui/live.js";
import { pager } from "../ui/tables.js";
import { rankTable } from "./rank-table.js";

/** @typedef {import("../protocol.js").Row} Row */
/** @typedef {import("../protocol.js").Room} Room */

/**
 * One page of a room's ranks.
 * @typedef {object} Board
 * @property {number} total
 * @property {number} offset
 * @property {Row[]} rows
 * @property {Row | null} you
 * @property {Row[]} near The player's row, between those just ahead and behind.
 * @property {Row[]} neighbours The rows, with one more from each of the next pages.
 */

const PAGE = 20;
const AROUND = 2;
/** Pushes cover the best hundred only, so a live board asks again for its page. */
const REFRESH_MS = 3000;
/** A race's seats, which come in one reply. */
const SEATS = 100;

/**
 * @param {import("../scope.js").Scope} scope
 * @param {Room} room
 * @param {{offset?: number, clean?: boolean}} [page]
 * @returns {Promise<Board>}
 */
export async function fetchBoard(scope, room, { offset = 0, clean = false } = {}) {
  const kind = kindOf(room);
  const ask = (/** @type {object} */ range) => scope.ask("leaderboard", { room: room.room, clean, ...range });
  if (!kind.closes) {
    const { total, rows, you } = await ask({ limit: SEATS });
    if (!clean) kind.colour(rows);
    const all = kind.places(rows);
    const mine = all.find((row) => row.player === you?.player);
    return {
      total,
      offset,
      rows: all.slice(offset, offset + PAGE),
      you: mine ?? null,
      near: all,
      neighbours: all,
    };
  }
  // A row more at each end shows how many digits it takes to explain the order across pages.
  const lead = Math.min(offset, 1);
  const {
    total,
    rows,
    you,
    near = rows,
  } = await ask({ offset: offset - lead, limit: PAGE + 2, around: AROUND });
  kind.colour(rows);
  return { total, offset, rows: rows.slice(lead, lead + PAGE), you, near, neighbours: rows };
}

/**
 * A page's rows, with the player's own and those around it wherever they are.
 * @param {Board} board
 */
function withOwnPlace({ rows, near, you }) {
  const at = near.findIndex((row) => row.player === you?.player);
  if (!you || rows.some((row) => row.player === you.player)) return rows;
  const around = at < 0 ? [you] : near.slice(Math.max(0, at - AROUND), at + AROUND + 1);
  const others = around.filter((row) => !rows.some(({ player }) => player === row.player));
  return you.rank && you.rank <= (rows[0]?.rank ?? you.rank) ? [...others, ...rows] : [...rows, ...others];
}

/**
 * A room's ranks, a page at a time, of all games or of those with no undo and no hint.
 * @param {import("../scope.js").Scope} scope
 * @param {Room} room
 * @param {object} [options]
 * @param {(board: Board) => void} [options.onBoard] Hears of each page of the whole board.
 * @param {boolean} [options.linked] False where a link would lead away from a game in hand.
 * @param {(row: Row) => import("../dom.js").Child} [options.note] Goes under a row's figure.
 * @returns {Promise<HTMLElement>}
 */
export async function leaderboard(scope, room, { onBoard, linked, note } = {}) {
  const finished = room.state === State.FINISHED;
  const filter = switchField(t("board.clean"), "clean", false);
  const table = h("div", { class: "stack" });
  let page = { offset: 0, clean: false };

  const draw = redrawer(table, (/** @type {Board & typeof page} */ board) => {
    const { you, total, offset, clean, neighbours } = board;
    if (!total) return h("p", { class: "muted" }, t(clean ? "board.noneClean" : "board.empty"));
    const rows = withOwnPlace(board);
    const ownPage = Math.floor(((you?.rank ?? total) - 1) / PAGE) * PAGE;
    const turnTo = (/** @type {number} */ start) => go({ offset: start, clean });
    const replaysOf = finished ? room.room : undefined;
    return [
      rankTable(rows, {
        rankBy: room.rank_by,
        room: room.room,
        replaysOf,
        neighbours,
        linked,
        note: clean ? undefined : note,
      }),
      pager({ offset, size: PAGE, total }, turnTo),
      rows !== board.rows && ownPage !== offset && button(t("board.mine"), () => turnTo(ownPage), "small"),
    ];
  });

  async function refresh() {
    const asked = page;
    const board = await fetchBoard(scope, room, asked);
    if (asked !== page) return;
    draw({ ...board, ...page });
    if (page.clean) return;
    filter.hidden = board.total < 2 || (room.max_undos === 0 && room.max_hints === 0);
    onBoard?.(board);
  }

  /** @param {typeof page} wanted */
  function go(wanted) {
    page = wanted;
    refresh().catch(showRefusal);
  }

  scope.on(filter, "change", ({ target }) => go({ offset: 0, clean: target.checked }));
  await refresh();
  if (!finished) scope.poll(REFRESH_MS, refresh);
  return h("div", { class: "stack leaderboard" }, filter, table);
}
