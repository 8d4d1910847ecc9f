import { h } from "../dom.js";
import { timeDigits } from "../ranking.js";
import { Status } from "../room/states.js";
import { formatTime, t } from "../text/text.js";
import { nameTag } from "../ui/people.js";

/**
 * The best three, each with the figure that placed them.
 * @param {import("../protocol.js").Row[]} rows
 * @param {"time" | "score"} rankBy
 */
export function podium(rows, rankBy) {
  const best = rows.filter((row) => row.rank).slice(0, 3);
  const digits = timeDigits(best);
  const steps = best.map((row) => {
    const won = rankBy === "time" ? formatTime(row.time_ms, digits) : t("result.score", { count: row.score });
    const step = h(
      "div",
      { "data-medal": row.rank },
      h("b", null, row.rank),
      row.status === Status.WON ? won : `${row.progress}%`,
    );
    return h("li", { "data-player": row.player }, nameTag(row, rows), step);
  });
  return h("ol", { class: "podium", "aria-label": t("podium") }, steps);
}
