import { h } from "../dom.js";
import { gameName } from "../games.js";
import { placed } from "../ranking.js";
import { kindOf } from "../room/kinds.js";
import { Status } from "../room/states.js";
import { formatMoment } from "../text/dates.js";
import { formatChange, formatTime, t } from "../text/text.js";
import { showRefusal } from "../ui/controls.js";
import { entry, entryList } from "../ui/lists.js";
import { redrawer } from "../ui/live.js";
import { nameText } from "../ui/people.js";
import { panel } from "../ui/shell.js";
import { pager } from "../ui/tables.js";

/**
 * @typedef {import("../protocol.js").Row & import("../room/kinds.js").Marks & {
 *   room: string, game: string, played_at: number, players: number, final: boolean,
 *   rivals: import("../ui/people.js").Person[],
 * }} Played
 * @typedef {{history: Played[], total: number}} Page
 */

export const HISTORY_PAGE = 15;

const joined = (/** @type {unknown[]} */ parts) => parts.filter(Boolean).join(" · ");

/** @param {Played} played */
function rivalsText({ rivals, players }) {
  const names = rivals.map((rival) => `${nameText(rival, rivals)}${rival.bot ? ` (${t("bot")})` : ""}`);
  const count = players - 1 - names.length;
  return t(count > 0 ? "history.withMore" : "history.with", { names: names.join(", "), count });
}

/** @param {Played} played */
function placeText(played) {
  const { outcome, rank, players: total, final } = played;
  if (outcome) return t(`outcome.${outcome}`);
  return (
    rank && total > 1 && placed(played) && t(final ? "history.place" : "history.placeSoFar", { rank, total })
  );
}

/** @param {Played} played */
function historyEntry(played) {
  const { game, status, moves, progress, time_ms, rating_change: change } = played;
  const kind = kindOf(played);
  const result =
    status === Status.WON
      ? joined([t("history.cleared", { time: formatTime(time_ms) }), t("result.moves", { count: moves })])
      : joined([`${progress}%`, t(`status.${status}`)]);
  const title = joined([placeText(played), result, typeof change === "number" && formatChange(change)]);
  const detail = joined([
    gameName(game),
    t(kind.label),
    formatMoment(played.played_at),
    played.flagged && t("flagged"),
  ]);
  return entry(
    kind.resultsAddress(played),
    game,
    title,
    detail,
    played.rivals.length > 0 && rivalsText(played),
  );
}

/**
 * The player's finished games, each with their place and their rivals.
 * @param {import("../scope.js").Scope} scope
 * @param {Page} firstPage
 */
export function historyPanel(scope, { history, total }) {
  const list = h("div", { class: "contents history" });
  const draw = redrawer(list, (/** @type {Page & {offset: number}} */ { history, total, offset }) => [
    pager({ offset, size: HISTORY_PAGE, total }, turnTo),
    total ? entryList(history.map(historyEntry)) : h("p", { class: "muted" }, t("history.none")),
  ]);

  /** @param {number} offset */
  function turnTo(offset) {
    scope
      .ask("profile", { offset, limit: HISTORY_PAGE })
      .then((page) => draw({ ...page, offset }), showRefusal);
  }

  draw({ history, total, offset: 0 });
  return panel(t("history"), list);
}
