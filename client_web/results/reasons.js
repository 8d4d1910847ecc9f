/** How a result stands and why, in words that are true for whoever reads them. */
import { link } from "../net/link.js";
import { placed } from "../ranking.js";
import { kindOf } from "../room/kinds.js";
import { State, Status } from "../room/states.js";
import { formatTime, locale, t } from "../text/text.js";
import { nameText } from "../ui/people.js";
import { gapBetween } from "./gaps.js";

/** @typedef {import("../protocol.js").Row} Row */
/** @typedef {import("../protocol.js").Room} Room */

/** @param {number} ms */
function span(ms) {
  if (ms >= 60_000) return formatTime(ms);
  const digits = ms < 100 ? 3 : ms < 10_000 ? 1 : 0;
  return t("seconds", { count: (ms / 1000).toLocaleString(locale(), { maximumFractionDigits: digits }) });
}

/**
 * "3 more moves", or "As far, but 2 s slower".
 * @param {"behind" | "ahead"} side
 * @param {import("./gaps.js").Gap} gap
 */
export function gapText(side, { by, size, tied }) {
  const text = t(`${side}.${by}`, { count: size, time: span(size) });
  return tied ? t(`tied.${tied}`, { gap: text }) : text;
}

/**
 * The figure that ranked a game: how far it got or, once it is won, its time or its moves.
 * @param {Row} row
 * @param {"time" | "score"} rankBy
 * @param {number} [digits] Decimals of a second.
 */
export function rankingFigure(row, rankBy, digits) {
  if (row.status !== Status.WON) return `${row.progress}%`;
  return rankBy === "time" ? formatTime(row.time_ms, digits) : t("result.moves", { count: row.moves });
}

/**
 * The gap to the game just ahead or, for the best, to the next.
 * @param {Row} row
 * @param {Row[]} rows Ranked, with this one and its neighbours among them.
 * @param {"time" | "score"} rankBy
 */
function comparison(row, rows, rankBy) {
  const at = rows.findIndex(({ player }) => player === row.player);
  if (at < 0) return "";
  const ahead = rows.slice(0, at).findLast(placed);
  const other = ahead ?? (row.rank === 1 && rows.slice(at + 1).find(placed));
  if (!other) return "";
  const side = ahead ? "behind" : "ahead";
  const gap = ahead ? gapBetween(ahead, row, rankBy) : gapBetween(row, other, rankBy);
  const name = nameText(other, rows);
  if (gap.by === "level") return t("standing.level", { name });
  if (gap.by === "finish") return t(`standing.${side}`, { name });
  return t("standing.gap", { gap: gapText(side, gap), name });
}

/**
 * Why the player's own game stands where it does.
 * @param {Row} row
 * @param {Row[]} rows Ranked, with this one and its neighbours among them.
 * @param {Room} room
 */
export function standingText(row, rows, room) {
  if (row.flagged) return t("flagged.means");
  if (!row.moves) return t("standing.noMove");
  const idled = row.status === Status.TIMEOUT && room.idle_s && link.now() < (room.ends_at ?? 0);
  const reasons = [
    idled && t("standing.idle", { count: room.idle_s ?? 0 }),
    comparison(row, rows, room.rank_by),
  ];
  return reasons.filter(Boolean).join(" ");
}

/** @param {Row[]} rows The best of a finished room. */
function winnerText(rows) {
  const winners = rows.filter((row) => row.rank === 1 && placed(row) && row.progress > 0);
  return winners.length === 1 ? t("verdict.winner", { name: nameText(winners[0], rows) }) : "";
}

/**
 * A heading for a result.
 * @param {Room} room
 * @param {Row | null | undefined} you
 * @param {Row[]} best The first rows of the board.
 */
export function verdict(room, you, best) {
  const { alone, together } = kindOf(room);
  const final = room.state === State.FINISHED;
  const contested = final && best.length > 1;
  if (!you) return (contested && winnerText(best)) || t("results");
  if (you.status === Status.WON) {
    if (you.flagged || !you.rank) return t("verdict.finished");
    // Once all have started together, nobody who is still playing can be faster.
    const settled = final || alone || (together && room.rank_by === "time");
    if (you.rank === 1) return t(settled ? "verdict.won" : "verdict.first");
    return t(settled ? "verdict.placed" : "verdict.placedSoFar", { rank: you.rank });
  }
  if (contested && you.rank === 1 && placed(you) && you.progress > 0) {
    const outright = best.every((row) => row.player === you.player || row.progress < you.progress);
    return t(outright ? "verdict.furthest" : "verdict.top");
  }
  return (
    (contested && winnerText(best)) ||
    t(you.status === Status.TIMEOUT ? "verdict.timeout" : "verdict.resigned")
  );
}
