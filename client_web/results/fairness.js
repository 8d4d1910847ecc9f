import { h } from "../dom.js";
import { sha256 } from "../games/sha256";
import { sightingOf } from "../room/commitments.js";
import { t } from "../text/text.js";
import { proofBadge } from "../ui/badges.js";
import { linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { panel } from "../ui/shell.js";

const RECORD_PAGE = 100;

/**
 * Holds the revealed seed against the commitment that this browser saw, and offers the record.
 * @param {import("../protocol.js").Room} room A finished one.
 */
export function fairnessPanel(room) {
  const seen = sightingOf(room.room);
  const commitment = seen?.commitment ?? room.commitment;
  const matches = sha256(`samedeal-v1-commit:${room.game}:${room.seed}`) === commitment;
  const finding = matches ? (seen?.early ? "witnessed" : "matches") : "broken";
  const download = h("a", { class: "button", "data-action": "download" });
  /** @type {[string, string | null][]} */
  const evidence = [
    [t("fair.seed"), room.seed],
    [t("fair.commitment"), commitment],
    [t("fair.command"), `samedeal verify ${location.origin}/api/rooms/${room.room}/record`],
  ];

  /**
   * A long record comes in pages: offer the one with the players that the board is showing.
   * @param {{offset: number, total: number}} board
   */
  function follow({ offset, total }) {
    const from = offset - (offset % RECORD_PAGE);
    const range = total > RECORD_PAGE ? ` (${from + 1}–${Math.min(from + RECORD_PAGE, total)})` : "";
    download.href = `/api/rooms/${room.room}/record${from ? `?offset=${from}` : ""}`;
    download.download = `samedeal-${room.room}${from ? `-${from}` : ""}.json`;
    download.replaceChildren(icon("download"), t("fair.download") + range);
  }

  const element = panel(
    t("fair"),
    h(
      "p",
      { class: "finding", "data-check": finding },
      icon(matches ? "check" : "close"),
      t(`fair.${finding}`),
    ),
    h("div", { class: "actions" }, proofBadge(room)),
    h(
      "details",
      null,
      h("summary", null, t("fair.details")),
      h(
        "dl",
        null,
        evidence.map(([term, value]) => [
          h("dt", { class: "muted" }, term),
          h("dd", null, h("code", null, value)),
        ]),
      ),
    ),
    h(
      "div",
      { class: "actions" },
      room.proven_winnable && linkButton([icon("play"), t("fair.solver")], `/r/${room.room}/replay/solver`),
      download,
    ),
  );
  return { element, follow };
}
