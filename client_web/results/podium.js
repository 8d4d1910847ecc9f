import { h } from "../dom.js";
import { placed, timeDigits } from "../ranking.js";
import { t } from "../text/text.js";
import { nameTag } from "../ui/people.js";
import { rankingFigure } from "./reasons.js";

/** @typedef {import("../protocol.js").Row} Row */

/**
 * The best three, each with the figure that placed them. Nothing, if nobody has earned a medal.
 * @template {import("../ui/people.js").Person & {rank?: number | null, moves?: number}} Entry
 * @param {Entry[]} rows
 * @param {"time" | "score"} rankBy
 * @param {(row: Entry) => string} [figure] For rows that are not games, such as a series' totals.
 */
export function podium(rows, rankBy, figure) {
  const best = rows.filter((row) => row.rank && row.rank <= 3 && placed(row)).slice(0, 3);
  const games = /** @type {Row[]} */ (/** @type {unknown} */ (best));
  const steps = best.map((row, at) => {
    const text = figure ? figure(row) : rankingFigure(games[at], rankBy, timeDigits(games));
    const step = h("div", { "data-medal": row.rank }, h("b", null, row.rank), text);
    return h("li", { "data-player": row.player }, nameTag(row, rows), step);
  });
  return steps.length > 0 && h("ol", { class: "podium", "aria-label": t("podium") }, steps);
}
