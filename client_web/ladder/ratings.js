import { fill, h } from "../dom.js";
import { GAMES, gameName } from "../games.js";
import { link } from "../net/link.js";
import { t } from "../text/text.js";
import { linkButton, showRefusal } from "../ui/controls.js";
import { nameLink } from "../ui/people.js";
import { panel } from "../ui/shell.js";
import { cells, dataTable } from "../ui/tables.js";
import { ratingChart } from "./chart.js";

/** @typedef {import("../scope.js").Scope} Scope */
/** @typedef {import("../protocol.js").Rating} Rating */
/** @typedef {{won: number, drawn: number, lost: number}} Tally */

/** A rating is provisional, and off the ladder, until this many matches. */
const MATCHES_TO_RANK = 5;

/**
 * Where a rating stands, in words.
 * @param {Rating} rating
 */
export function standingText({ matches, provisional, rank }) {
  const place = provisional
    ? t("rating.provisional", { count: MATCHES_TO_RANK - matches })
    : rank && t("rating.place", { rank });
  return [t("rating.matches", { count: matches }), place].filter(Boolean).join(" · ");
}

/** @param {(import("../ui/people.js").Person & Tally)[]} rivals */
function rivalsTable(rivals) {
  const rows = rivals.map((rival) =>
    h(
      "tr",
      { "data-player": rival.player, class: rival.player === link.me.player && "mine" },
      h("th", { scope: "row" }, nameLink(rival, rivals)),
      cells([rival.won, rival.drawn, rival.lost]),
    ),
  );
  return dataTable([t("rivals"), t("rivals.won"), t("rivals.drawn"), t("rivals.lost")], rows);
}

/**
 * One player's chart in one game, and their record against each rival.
 * @param {Scope} scope
 * @param {string} player
 * @param {string} game
 */
export async function ratingDetails(scope, player, game) {
  const { points, rivals, versus } = await scope.ask("rating_history", { player, game });
  return [
    points.length > 1 && ratingChart(points),
    versus && h("p", { class: "versus" }, t("rivals.versus", versus)),
    rivals.length > 0 && rivalsTable(rivals),
  ];
}

/**
 * A player's ratings. Each opens on its chart and rivals, and the most played is open at first.
 * @param {Scope} scope
 * @param {string} player
 * @param {Record<string, Rating>} ratings By game.
 */
export function ratingsPanel(scope, player, ratings) {
  const games = GAMES.filter((game) => ratings[game]).sort((a, b) => ratings[b].matches - ratings[a].matches);
  const folds = games.map((game, index) => {
    const body = h("div", { class: "stack" });
    const ladder = linkButton(t("nav.ladder"), `/ladder/${game}`, "small");
    const ontoggle = () =>
      body.hasChildNodes() ||
      ratingDetails(scope, player, game).then((parts) => fill(body, parts, ladder), showRefusal);
    const words = h(
      "span",
      null,
      h("b", null, gameName(game)),
      h("small", null, standingText(ratings[game])),
    );
    const summary = h("summary", null, words, h("strong", null, ratings[game].rating));
    return h("details", { class: "rating", "data-game": game, ontoggle, open: index === 0 }, summary, body);
  });
  if (folds.length) return panel(t("ratings"), folds);
  const own = player === link.me.player;
  return panel(
    t("ratings"),
    h("p", { class: "muted" }, t("ratings.none")),
    own && linkButton(t("ladder.play"), "/match"),
  );
}
