import { h } from "../dom.js";
import { link } from "../net/link.js";
import { rankTable } from "../results/rank-table.js";
import { formatDay, formatMonth, shiftDate } from "../text/dates.js";
import { t } from "../text/text.js";
import { nameLink } from "../ui/people.js";
import { panel } from "../ui/shell.js";
import { cells, dataTable, stepper, unseen } from "../ui/tables.js";

/** @typedef {import("../protocol.js").Club} Club */

/** @param {Club} club */
function monthTable({ table, members }) {
  const rows = table.map((row) =>
    h(
      "tr",
      { "data-player": row.player, class: row.player === link.me.player && "mine" },
      h("td", { class: "rank" }, h("b", { "data-medal": row.points ? row.rank : null }, row.rank)),
      h("th", { scope: "row" }, nameLink(row, members)),
      cells([row.played, row.wins, h("b", null, row.points)]),
    ),
  );
  const headings = [t("column.player"), t("column.days"), t("column.wins"), t("column.points")];
  return dataTable([unseen(t("column.rank")), ...headings], rows);
}

/**
 * A day's board and its month's table, each with steps to earlier ones.
 * @param {Club} club
 * @param {string} today
 * @param {(date: string) => void} showDay
 */
export function clubBoards(club, today, showDay) {
  const { date, since } = club;
  const month = date.slice(0, 7);
  const day = (/** @type {number} */ days) => () => showDay(shiftDate(date, { days }));
  const endOfMonth = (/** @type {number} */ by) => () =>
    showDay(shiftDate(`${month}-01`, { months: by + 1, days: -1 }));
  const empty = () => h("p", { class: "muted" }, t("board.empty"));
  return [
    panel(
      t("mode.daily"),
      stepper(h("h3", null, formatDay(date)), day(-1), date < today && day(1)),
      club.board.length ? rankTable(club.board, { rankBy: "score" }) : empty(),
    ),
    panel(
      t("club.month"),
      stepper(
        h("h3", null, formatMonth(month)),
        month > (since ?? month) && endOfMonth(-1),
        !today.startsWith(month) && endOfMonth(1),
      ),
      club.table.length ? monthTable(club) : empty(),
      h("p", { class: "muted" }, t("club.points")),
    ),
  ];
}
