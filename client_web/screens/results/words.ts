/** How a result stands and why, in words that are true for whoever reads them. */

import { nameText } from "../../components/Player";
import type { OwnRow, RankedRow, RoomFrame, Row } from "../../generated/protocol";
import { formatSeconds, formatTime, t } from "../../text/text";
import { isAlone, isOpen, startsTogether } from "../room/kinds";
import { gapBetween, leadingFigure } from "./gaps";

/** Among fewer players, a place says more than a share does. */
const PERCENTILE_FROM = 10;

/** The first rows of a board, and the player's own between those just ahead and behind. */
export type Board = { total: number; rows: RankedRow[]; near?: RankedRow[]; you?: OwnRow | null };

export function rankingText(row: Row, rankBy: RoomFrame["rank_by"], digits?: number) {
  const figure = leadingFigure(row, rankBy);
  if (figure === "progress") return `${row.progress}%`;
  return figure === "time" ? formatTime(row.time_ms, digits) : t("lane.moves", { count: row.moves });
}

export const aidsUsed = ({ undos_used, hints_used }: Row) => [
  undos_used > 0 && t("result.undos", { count: undos_used }),
  hints_used > 0 && t("result.hints", { count: hints_used }),
];

function span(ms: number) {
  if (ms >= 60_000) return formatTime(ms);
  const digits = ms < 100 ? 3 : ms < 10_000 ? 1 : 0;
  return t("seconds", { count: formatSeconds(ms, digits) });
}

/** "As far, but 2 s slower than Ann." */
export function comparison(own: Row, other: Row, side: "ahead" | "behind", room: RoomFrame, name: string) {
  if ((own.status === "won") !== (other.status === "won")) return t(`standing.${side}`, { name });
  const gap = side === "ahead" ? gapBetween(own, other, room.rank_by) : gapBetween(other, own, room.rank_by);
  if (!gap) return t("standing.level", { name });
  const size = t(`${side}.${gap.by}`, { count: gap.size, time: span(gap.size) });
  const text = t("standing.gap", { gap: gap.tied ? t(`tied.${gap.tied}`, { gap: size }) : size, name });
  // In some languages the gap's words can come first in a sentence or later in it.
  return text[0].toLocaleUpperCase() + text.slice(1);
}

/** Why the player's own game stands where it does: the gap to the game just ahead or, for the best, to the next. */
export function standingText(room: RoomFrame, { you, near = [], total }: Board) {
  if (!you) return "";
  if (you.flagged) return t("flagged.means");
  if (!you.moves) return isAlone(room) ? "" : t("standing.noMove");
  const at = near.findIndex(({ player }) => player === you.player);
  const other = at > 0 ? near[at - 1] : you.rank === 1 && near[at + 1]?.rank && near[at + 1];
  const share = isOpen(room) && total >= PERCENTILE_FROM && Math.floor(you.percentile ?? 0);
  const reasons = [
    you.ended_by === "idle" && t("standing.idle", { count: room.idle_s ?? 0 }),
    you.ended_by === "moves" && t("standing.moveLimit"),
    other && comparison(you, other, at > 0 ? "behind" : "ahead", room, nameText(other, near)),
    share && t("percentile", { percent: share }),
  ];
  return reasons.filter(Boolean).join(" ");
}

/** What happened, as a heading. */
export function verdict(room: RoomFrame, { you, rows, total }: Board) {
  const final = room.state === "finished";
  const firsts = final && total > 1 ? rows.filter(({ rank }) => rank === 1) : [];
  const winner = firsts.length === 1 && t("verdict.winner", { name: nameText(firsts[0], rows) });
  if (!you) return winner || t("results");
  if (you.status === "won") {
    if (!you.rank) return t("verdict.finished");
    // Once all have started together, nobody who is still playing can be faster.
    const settled = final || isAlone(room) || (startsTogether(room) && room.rank_by === "time");
    if (you.rank === 1) return t(settled ? "verdict.won" : "verdict.first");
    return t(settled ? "verdict.placed" : "verdict.placedSoFar", { rank: you.rank });
  }
  if (firsts.length && you.rank === 1) {
    const outright =
      you.progress > 0 && rows.every((row) => row.player === you.player || row.progress < you.progress);
    return t(outright ? "verdict.furthest" : "verdict.top");
  }
  const ranOut = you.ended_by === "idle" || you.ended_by === "moves" ? "verdict.ended" : "verdict.timeout";
  return winner || t(you.status === "timeout" ? ranOut : "verdict.resigned");
}
