import { h, svg } from "../dom.js";
import { formatMoment } from "../text/dates.js";
import { t } from "../text/text.js";

/** The scale's ends are multiples of this. */
const STEP = 50;

/**
 * A rating over time.
 * @param {[at: number, rating: number][]} points Oldest first; two or more.
 */
export function ratingChart(points) {
  const ratings = points.map(([, rating]) => rating);
  const [[start, first], [end, last]] = [points[0], points[points.length - 1]];
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const bottom = Math.floor((lowest - 1) / STEP) * STEP;
  const top = Math.ceil((highest + 1) / STEP) * STEP;
  const places = points.map(([at, rating]) => {
    return `${(100 * (at - start)) / (end - start || 1)},${(100 * (top - rating)) / (top - bottom)}`;
  });
  const label = t("chart.rating", { first, last, lowest, highest });
  const ends = (/** @type {(string | number)[]} */ texts) => texts.map((text) => h("small", null, text));
  return h(
    "figure",
    { class: "rating-chart", role: "img", "aria-label": label },
    h("div", { class: "scale" }, ends([top, bottom])),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("polygon", { points: `0,100 ${places.join(" ")} 100,100` }),
      svg("polyline", { points: places.join(" ") }),
    ),
    h("div", { class: "spread" }, ends([start, end].map(formatMoment))),
  );
}
