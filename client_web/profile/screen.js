import { clubsPanel } from "../clubs/panel.js";
import { fill, h } from "../dom.js";
import { familyName, GAMES, gameName, variantName } from "../games.js";
import { devicesPanel } from "../identity/devices.js";
import { redraw } from "../navigation.js";
import { link } from "../net/link.js";
import { kindOf } from "../room/kinds.js";
import { formatMoment } from "../text/dates.js";
import { formatTime, t } from "../text/text.js";
import { button, showRefusal } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { entry, entryList, resumeEntry } from "../ui/lists.js";
import { askName } from "../ui/name.js";
import { avatar } from "../ui/people.js";
import { panel, showPage } from "../ui/shell.js";
import { cells, dataTable, pager } from "../ui/tables.js";

/**
 * @typedef {{played: number, won: number, best_score: number | null, best_time_ms: number | null}} Stats
 * @typedef {import("../protocol.js").Row & {
 *   room: string, game: string, mode: string, date: string | null, unranked: boolean, played_at: number,
 * }} Played
 */

const HISTORY_PAGE = 50;

/** @param {Record<string, Stats>} stats */
function statsTable(stats) {
  const rows = GAMES.map((game) => {
    const { played, won, best_score, best_time_ms } = stats[game];
    const rate = played ? `${Math.round((won / played) * 100)}%` : "–";
    const name = h("th", { scope: "row" }, familyName(game), h("small", null, variantName(game)));
    return h(
      "tr",
      { "data-game": game },
      name,
      cells([played, rate, best_score ?? "–", best_time_ms === null ? "–" : formatTime(best_time_ms)]),
    );
  });
  return dataTable([t("game"), t("stats.played"), t("stats.won"), t("stats.score"), t("stats.time")], rows);
}

/** @param {Played} played */
function historyEntry(played) {
  const { room, game, status, score, progress, time_ms } = played;
  const result =
    status === "won"
      ? `🏆 ${t("result.score", { count: score })} · ${formatTime(time_ms)}`
      : `${progress}% · ${t(`status.${status}`)}`;
  const details = [
    gameName(game),
    t(kindOf(played).label),
    formatMoment(played.played_at),
    played.flagged && t("flagged"),
  ];
  return entry(`/r/${room}`, game, result, details.filter(Boolean).join(" · "));
}

/**
 * @param {import("../scope.js").Scope} scope
 * @param {{history: Played[], total: number}} firstPage
 */
function historyPanel(scope, firstPage) {
  const list = h("div", { class: "contents" });

  /**
   * @param {{history: Played[], total: number}} page
   * @param {number} offset
   */
  function draw({ history, total }, offset) {
    const turnTo = (/** @type {number} */ start) =>
      scope.ask("profile", { offset: start }).then((page) => draw(page, start), showRefusal);
    const entries = total
      ? entryList(history.map(historyEntry))
      : h("p", { class: "muted" }, t("history.none"));
    fill(list, pager({ offset, size: HISTORY_PAGE, total }, turnTo), entries);
  }

  draw(firstPage, 0);
  return panel(t("history"), list);
}

/**
 * The screen at `/me`.
 * @param {import("../scope.js").Scope} scope
 */
export async function mount(scope) {
  const profile = await scope.ask("profile");
  const streaks = `${t("streak", { count: profile.streak })} · ${t("streak.best", { count: profile.best_streak })}`;
  scope.on(link, "renamed", () => redraw());
  showPage(
    t("nav.me"),
    h(
      "section",
      { class: "banner felt" },
      avatar(profile),
      h(
        "div",
        null,
        h("h1", null, h("bdi", null, profile.name)),
        h("p", { class: "muted" }, profile.best_streak ? streaks : t("streak.none")),
      ),
      h("div", { class: "actions go" }, button([icon("edit"), t("name.change")], askName, "", "rename")),
    ),
    profile.unfinished.length > 0 && panel(t("resume"), entryList(profile.unfinished.map(resumeEntry))),
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "stack" },
        panel(t("stats"), statsTable(profile.stats)),
        historyPanel(scope, profile),
      ),
      h("div", { class: "stack" }, clubsPanel(profile.clubs), devicesPanel(profile.has_recovery)),
    ),
  );
}
