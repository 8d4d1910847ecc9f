import { h, svg } from "../dom.js";
import { formatTime, t } from "../text/text.js";
import { hue } from "../ui/colours.js";
import { nameTag, nameText } from "../ui/people.js";

/** Lines differ in pattern as well as in colour. */
const DASHES = ["none", "9 5", "1 6", "12 5 1 5"];

/**
 * Each player's progress over time.
 * @param {import("../protocol.js").Track[]} tracks
 */
export function progressChart(tracks) {
  const longest = Math.max(1000, ...tracks.map((game) => game.time_ms));
  const stroke = (/** @type {number} */ index) => ({
    "--hue": hue(tracks[index].player),
    "stroke-dasharray": DASHES[index % DASHES.length],
  });
  const lines = tracks.map(({ track }, index) => {
    const points = track.map(
      ([time, , , progress]) => `${((time / longest) * 100).toFixed(2)},${100 - progress}`,
    );
    return svg("polyline", { points: `0,100 ${points.join(" ")}`, style: stroke(index) });
  });
  const summary = tracks.map(
    (game) => `${nameText(game, tracks)}: ${game.progress}%, ${formatTime(game.time_ms)}`,
  );
  const plot = svg(
    "svg",
    {
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": `${t("chart")}. ${summary.join("; ")}`,
    },
    svg("path", { d: "M0 0H100M0 25H100M0 50H100M0 75H100M0 100H100" }),
    lines.reverse(),
  );
  /** @param {string[]} labels */
  const axis = (labels) =>
    h(
      "div",
      { "aria-hidden": true },
      labels.map((label) => h("span", null, label)),
    );
  const keys = tracks.map((game, index) => {
    const sample = svg(
      "svg",
      { viewBox: "0 0 32 4", "aria-hidden": true },
      svg("polyline", { points: "1,2 31,2", style: stroke(index) }),
    );
    return h("li", null, sample, nameTag(game, tracks));
  });
  return h(
    "figure",
    { class: "chart" },
    axis(["100%", "50%", "0"]),
    plot,
    axis([0, longest / 2, longest].map((time) => formatTime(time))),
    h("ul", null, keys),
  );
}
