import { h } from "../dom.js";
import { link } from "../net/link.js";
import { timeDigits } from "../ranking.js";
import { Status } from "../room/states.js";
import { formatTime, t } from "../text/text.js";
import { icon } from "../ui/icons.js";
import { nameTag, nameText } from "../ui/people.js";
import { cells, dataTable, unseen } from "../ui/tables.js";

/** @typedef {import("../protocol.js").Row} Row */

/**
 * Ranked rows, with all that decides their order.
 * @param {Row[]} rows
 * @param {{replaysOf?: string, neighbours?: Row[]}} [options] The room, if its games can be replayed;
 *   and rows on other pages that these must be told apart from.
 */
export function rankTable(rows, { replaysOf, neighbours = [] } = {}) {
  const company = [...rows, ...neighbours];
  const digits = timeDigits(company);

  /** @param {Row} row */
  function line(row) {
    const won = row.status === Status.WON;
    const details = [t("result.moves", { count: row.moves }), !won && t(`status.${row.status}`)];
    const replay = h(
      "a",
      {
        class: "button quiet small",
        href: `/r/${replaysOf}/replay/${row.player}`,
        "aria-label": t("replay.of", { name: nameText(row, company) }),
      },
      icon("play"),
    );
    return h(
      "tr",
      { "data-player": row.player, "data-rank": row.rank, class: row.player === link.me.player && "mine" },
      h("td", { class: "rank" }, h("b", { "data-medal": row.rank }, row.rank ?? "–")),
      h(
        "th",
        { scope: "row" },
        nameTag(row, company),
        h("small", null, details.filter(Boolean).join(" · ")),
        row.flagged && h("small", { class: "flagged" }, t("flagged")),
      ),
      cells([
        won ? h("span", { class: "won" }, icon("check"), unseen(t("status.won"))) : `${row.progress}%`,
        row.score,
        formatTime(row.time_ms, digits),
      ]),
      replaysOf && h("td", { class: "watch" }, replay),
    );
  }

  const headings = [
    unseen(t("column.rank")),
    t("column.player"),
    h("abbr", { title: t("column.progress") }, "%"),
    t("column.score"),
    t("column.time"),
  ];
  return dataTable(replaysOf ? [...headings, unseen(t("replay"))] : headings, rows.map(line));
}
