import { h } from "../dom.js";
import { gameName } from "../games.js";
import { placed } from "../ranking.js";
import { kindOf } from "../room/kinds.js";
import { Status } from "../room/states.js";
import { formatTime, t } from "../text/text.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { copy, outsideAddress } from "../ui/share.js";
import { aidsUsed } from "./rank-table.js";
import { standingText } from "./reasons.js";

/** @typedef {import("../protocol.js").Row} Row */
/** @typedef {import("../protocol.js").Room} Room */

const SQUARES = 10;
/** Among fewer players, a place says more than a share does. */
const PERCENTILE_FROM = 10;

/**
 * The player's own figures, led by those that rank them, and the reason for their place.
 * @param {Room} room
 * @param {Row} you
 * @param {{total: number, near: Row[]}} board
 */
export function figures(room, you, { total, near }) {
  const won = you.status === Status.WON;
  const { alone } = kindOf(room);
  const timed = won && room.rank_by === "time";
  /** @type {[string, string | number | false][]} */
  const values = [
    ["rank", total > 1 && (you.rank ? t("rank.of", { rank: you.rank, total }) : "–")],
    ["progress", !won && `${you.progress}%`],
    ["time", timed && formatTime(you.time_ms)],
    ["moves", you.moves],
    ["time", !timed && formatTime(you.time_ms)],
    // The score only falls as a game goes on, so among rivals it would flatter whoever stopped early.
    ["score", (alone || (won && !timed)) && you.score],
  ];
  const items = values.map(
    ([name, value]) =>
      value !== false &&
      h("div", null, h("dt", null, t(`column.${name}`)), h("dd", { "data-stat": name }, value)),
  );
  const share = total >= PERCENTILE_FROM && placed(you) && Math.floor(you.percentile ?? 0);
  const reasons = [!alone && standingText(you, near, room), share && t("percentile", { percent: share })];
  return [h("dl", { class: "figures" }, items), h("p", { class: "why" }, reasons.filter(Boolean).join(" "))];
}

/**
 * Passes on a few lines for a chat. They hold no card, move or seed.
 * @param {Room} room
 * @param {Row} row
 * @param {number} total
 */
export function shareButton(room, row, total) {
  const kind = kindOf(room);
  const filled = Math.floor((row.progress * SQUARES) / 100);
  const end = row.status !== Status.WON ? `${row.progress}%` : row.rank === 1 && placed(row) ? "🏆" : "✅";
  const facts = [
    t("result.score", { count: row.score }),
    formatTime(row.time_ms),
    ...aidsUsed(row),
    total > 1 && row.rank && t("rank.of", { rank: row.rank, total }),
  ];
  const text = [
    ["Same Deal", gameName(room.game), kind.detail(room)].filter(Boolean).join(" · "),
    `${"🟩".repeat(filled)}${"⬜".repeat(SQUARES - filled)} ${end}`,
    facts.filter(Boolean).join(" · "),
    outsideAddress(kind.address(room)),
  ].join("\n");
  if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
    // It fails when the person closes the sheet.
    const send = () => navigator.share({ text }).catch(() => {});
    return button([icon("share"), t("result.share")], send, "", "copy-result");
  }
  return button([icon("copy"), t("result.copy")], () => copy(text), "", "copy-result");
}
