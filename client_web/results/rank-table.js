import { h } from "../dom.js";
import { link } from "../net/link.js";
import { placed, timeDigits } from "../ranking.js";
import { isOver, Status } from "../room/states.js";
import { formatTime, t } from "../text/text.js";
import { icon } from "../ui/icons.js";
import { nameLink, nameTag, nameText } from "../ui/people.js";
import { dataTable, unseen } from "../ui/tables.js";
import { gapBetween } from "./gaps.js";
import { gapText, rankingFigure } from "./reasons.js";

/** @typedef {import("../protocol.js").Row} Row */

/** The undos and hints that a game took, in words. @param {Row} row */
export const aidsUsed = ({ undos_used, hints_used }) => [
  undos_used > 0 && t("result.undos", { count: undos_used }),
  hints_used > 0 && t("result.hints", { count: hints_used }),
];

/**
 * Ranked rows. Each leads with the figure that ranked it, and says what put it behind the one above.
 * @param {Row[]} rows
 * @param {object} [options]
 * @param {"time" | "score"} [options.rankBy]
 * @param {string} [options.room] The room that they are from, so that a result can be reported.
 * @param {string} [options.replaysOf] The same, if all its games can be replayed.
 * @param {Row[]} [options.neighbours] Rows on other pages that these must be told apart from.
 * @param {(row: Row) => import("../dom.js").Child} [options.note] Goes under the figure.
 * @param {boolean} [options.linked] False where a link would lead away from a game in hand.
 */
export function rankTable(
  rows,
  { rankBy = "time", replaysOf, room = replaysOf, neighbours = [], note, linked = true } = {},
) {
  const company = [...rows, ...neighbours];
  const digits = timeDigits(company);

  /**
   * @param {Row} row
   * @param {Row | undefined} above
   */
  function reason(row, above) {
    if (row.flagged) return h("small", { class: "flagged" }, t("flagged"));
    if (!above || !placed(above) || !placed(row) || !isOver(row.status)) return null;
    const gap = gapBetween(above, row, rankBy);
    return gap.size > 0 && h("small", { class: "gap" }, gapText("behind", gap));
  }

  /** @param {Row} row */
  function details(row) {
    const won = row.status === Status.WON;
    if (!row.moves && isOver(row.status)) return t("result.noMove");
    const facts = [
      !won && t(`status.${row.status}`),
      !(won && rankBy === "score") && t("result.moves", { count: row.moves }),
      won && rankBy === "score" && formatTime(row.time_ms, digits),
      ...aidsUsed(row),
    ];
    return facts.filter(Boolean).join(" · ");
  }

  /** @param {Row} row */
  function replayLink(row) {
    const label = t("replay.of", { name: nameText(row, company) });
    const href = `/r/${replaysOf}/replay/${row.player}`;
    return row.moves > 0 && h("a", { class: "button quiet small", href, "aria-label": label }, icon("play"));
  }

  /**
   * @param {Row} row
   * @param {number} at
   */
  function line(row, at) {
    const sharing = rows.filter(({ rank }) => rank === rows[at - 1]?.rank).length;
    const skips = at > 0 && Number(row.rank) > (rows[at - 1].rank ?? Number.NaN) + sharing;
    const marks = [row.player === link.me.player && "mine", skips && "after-gap"];
    return h(
      "tr",
      { "data-player": row.player, "data-rank": row.rank, class: marks.filter(Boolean).join(" ") },
      h("td", { class: "rank" }, h("b", { "data-medal": placed(row) && row.rank }, row.rank ?? "–")),
      h(
        "th",
        { scope: "row" },
        linked ? nameLink(row, company, room) : nameTag(row, company),
        h("small", null, details(row)),
        reason(row, skips ? undefined : rows[at - 1]),
      ),
      h(
        "td",
        { class: "figure" },
        h("b", { class: row.status === Status.WON && "won" }, rankingFigure(row, rankBy, digits)),
        note && h("small", null, note(row)),
      ),
      replaysOf && h("td", { class: "watch" }, replayLink(row)),
    );
  }

  const headings = [unseen(t("column.rank")), t("column.player"), t("column.result")];
  return dataTable(replaysOf ? [...headings, unseen(t("replay"))] : headings, rows.map(line));
}
