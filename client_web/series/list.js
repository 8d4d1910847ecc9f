import { h } from "../dom.js";
import { gameName } from "../games.js";
import { t } from "../text/text.js";
import { entry, entryList } from "../ui/lists.js";
import { isFinished, isRunning } from "./frames.js";
import { countdown, roundText, seriesTitle } from "./words.js";

/** @typedef {import("./frames.js").Summary} Summary */

/** @param {Summary} series */
function stateText(series) {
  const at = series.next_at;
  if (isRunning(series)) return t("series.running", { round: roundText(series) });
  if (at) return countdown(at);
  return t(isFinished(series) ? "series.finished" : "series.waiting");
}

/**
 * Links to series: those being played, then those with a start time, soonest first.
 * @param {Summary[]} list
 * @param {{watch?: boolean, limit?: number}} [options]
 */
export function seriesList(list, { watch = false, limit } = {}) {
  const urgency = (/** @type {Summary} */ series) =>
    isRunning(series) ? 0 : (series.next_at ?? Number.MAX_SAFE_INTEGER);
  const entries = list
    .toSorted((first, second) => urgency(first) - urgency(second))
    .slice(0, limit)
    .map((series) =>
      entry(`/s/${series.series}${watch ? "?watch" : ""}`, series.game, h("bdi", null, seriesTitle(series)), [
        stateText(series),
        ` · ${gameName(series.game)} · ${t("players", { count: series.members ?? 0 })}`,
      ]),
    );
  return entryList(entries);
}
