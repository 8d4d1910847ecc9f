import { clubsPanel } from "../clubs/panel.js";
import { h } from "../dom.js";
import { familyName, GAMES, variantName } from "../games.js";
import { devicesPanel } from "../identity/devices.js";
import { ratingsPanel } from "../ladder/ratings.js";
import { redraw } from "../navigation.js";
import { link } from "../net/link.js";
import { formatTime, t } from "../text/text.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { entryList, resumeEntry } from "../ui/lists.js";
import { askName } from "../ui/name.js";
import { avatar } from "../ui/people.js";
import { panel, showPage } from "../ui/shell.js";
import { cells, dataTable } from "../ui/tables.js";
import { HISTORY_PAGE, historyPanel } from "./history.js";

/** @typedef {{played: number, won: number, best_score: number | null, best_time_ms: number | null}} Stats */

/** @param {Record<string, Stats>} stats */
function statsTable(stats) {
  const rows = GAMES.filter((game) => stats[game]?.played).map((game) => {
    const { played, won, best_score, best_time_ms } = stats[game];
    const rate = `${Math.round((won / played) * 100)}%`;
    const name = h("th", { scope: "row" }, familyName(game), h("small", null, variantName(game)));
    return h(
      "tr",
      { "data-game": game },
      name,
      cells([played, rate, best_score ?? "–", best_time_ms === null ? "–" : formatTime(best_time_ms)]),
    );
  });
  if (!rows.length) return h("p", { class: "muted" }, t("stats.none"));
  return dataTable([t("game"), t("stats.played"), t("stats.won"), t("stats.score"), t("stats.time")], rows);
}

/**
 * The screen at `/me`.
 * @param {import("../scope.js").Scope} scope
 */
export async function mount(scope) {
  const profile = await scope.ask("profile", { limit: HISTORY_PAGE });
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
        ratingsPanel(scope, profile.player, profile.ratings),
        panel(t("stats"), statsTable(profile.stats)),
        historyPanel(scope, profile),
      ),
      h(
        "div",
        { class: "stack" },

        devicesPanel(profile.has_recovery),
        clubsPanel(profile.clubs),
      ),
    ),
  );
}
