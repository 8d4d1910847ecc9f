import { h } from "../dom.js";
import { gameName } from "../games.js";
import { kindOf } from "../room/kinds.js";
import { Status } from "../room/states.js";
import { formatTime, t } from "../text/text.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { copy, outsideAddress } from "../ui/share.js";

/** @typedef {import("../protocol.js").Row} Row */
/** @typedef {import("../protocol.js").Room} Room */

const SQUARES = 10;

/**
 * How the player's own game ended, as a heading.
 * @param {{status: string | null, rank?: number | null}} row
 * @param {number} total
 */
export function verdict({ status, rank }, total) {
  if (status !== Status.WON) return t(status === Status.TIMEOUT ? "verdict.timeout" : "verdict.resigned");
  return rank && rank > 1 && total > 1 ? t("verdict.placed", { rank }) : t("verdict.won");
}

/**
 * The player's own figures.
 * @param {Row} row
 * @param {number} total
 */
export function figures(row, total) {
  /** @type {[string, string | number | false][]} */
  const values = [
    ["rank", total > 1 && t("rank.of", { rank: row.rank ?? "–", total })],
    ["progress", row.status !== Status.WON && `${row.progress}%`],
    ["score", row.score],
    ["moves", row.moves],
    ["time", formatTime(row.time_ms)],
  ];
  const items = values.map(
    ([name, value]) =>
      value !== false &&
      h("div", null, h("dt", null, t(`column.${name}`)), h("dd", { "data-stat": name }, value)),
  );
  const standing =
    row.rank && total > 1 && row.percentile ? t("percentile", { percent: Math.floor(row.percentile) }) : null;
  return [
    h("dl", { class: "figures" }, items),
    h("p", { class: "muted" }, row.flagged ? t("flagged.means") : standing),
  ];
}

/**
 * Copies a few lines for a chat. They hold no card, move or seed.
 * @param {Room} room
 * @param {Row} row
 * @param {number} total
 */
export function pasteButton(room, row, total) {
  const filled = Math.floor((row.progress * SQUARES) / 100);
  const facts = [
    t("result.score", { count: row.score }),
    formatTime(row.time_ms),
    total > 1 && row.rank && t("rank.of", { rank: row.rank, total }),
  ];
  const lines = [
    ["Same Deal", gameName(room.game), kindOf(room).detail(room)].filter(Boolean).join(" · "),
    `${"🟩".repeat(filled)}${"⬜".repeat(SQUARES - filled)} ${row.status === Status.WON ? "🏆" : `${row.progress}%`}`,
    facts.filter(Boolean).join(" · "),
    outsideAddress(kindOf(room).address(room)),
  ];
  return button([icon("copy"), t("result.copy")], () => copy(lines.join("\n")), "", "copy-result");
}
