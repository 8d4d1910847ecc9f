/** Wording that lists, the series' page and the big screen share. Its part is `series-list`. */
import { h, setText } from "../dom.js";
import { link } from "../net/link.js";
import { formatMoment } from "../text/dates.js";
import { formatTime, t } from "../text/text.js";
import { roundInHand } from "./frames.js";

/** @typedef {import("./frames.js").Summary} Summary */

const DAY_MS = 86400000;

/** @param {Summary} series */
export const seriesTitle = ({ name, host_name }) =>
  name || (host_name ? t("series.of", { name: host_name }) : t("series"));

/** "Round 2 of 5". @param {Summary} series */
export function roundText(series, round = roundInHand(series)) {
  if (series.final) return t("round.final");
  return series.rounds ? t("round.of", { round, total: series.rounds }) : t("round", { round });
}

/**
 * "Starts in 4:59", or the date if that is over a day away.
 * @param {number} at
 */
function startText(at) {
  const left = at - link.now();
  if (left <= 0) return t("start.due");
  return left > DAY_MS
    ? t("start.on", { time: formatMoment(at) })
    : t("start.in", { time: formatTime(left + 999) });
}

/** A countdown, which `runCountdowns` keeps going. @param {number} at */
export const countdown = (at) => h("span", { role: "timer", "data-starts-at": at }, startText(at));

/**
 * Updates every countdown on the page, however often they are redrawn.
 * @param {import("../scope.js").Scope} scope
 */
export function runCountdowns(scope) {
  scope.every(250, () => {
    for (const timer of document.querySelectorAll("[data-starts-at]"))
      setText(timer, startText(Number(timer.getAttribute("data-starts-at"))));
  });
}
