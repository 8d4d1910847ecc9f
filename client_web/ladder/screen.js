import { h } from "../dom.js";
import { gameName } from "../games.js";
import { link } from "../net/link.js";
import { t } from "../text/text.js";
import { emblem } from "../ui/art.js";
import { button, showRefusal } from "../ui/controls.js";
import { chosenGame, knownGame } from "../ui/game-picker.js";
import { gameTabs } from "../ui/game-tabs.js";
import { redrawer } from "../ui/live.js";
import { nameLink } from "../ui/people.js";
import { panel, showPage } from "../ui/shell.js";
import { cells, dataTable, pager, unseen } from "../ui/tables.js";
import { ratingDetails, standingText } from "./ratings.js";

/** @typedef {import("../ui/people.js").Person & import("../protocol.js").Rating} Rung */
/** @typedef {{total: number, rows: Rung[], you: Rung | null}} Ladder */

const PAGE = 25;

/** @param {Rung[]} rows */
function ladderTable(rows) {
  const lines = rows.map((row) =>
    h(
      "tr",
      { "data-player": row.player, class: row.player === link.me.player && "mine" },
      h("td", { class: "rank" }, h("b", { "data-medal": row.rank }, row.rank)),
      h("th", { scope: "row" }, nameLink(row, rows)),
      cells([h("b", null, row.rating), row.matches]),
    ),
  );
  return dataTable(
    [unseen(t("column.rank")), t("column.player"), t("ladder.rating"), t("ladder.matches")],
    lines,
  );
}

/**
 * The screen at `/ladder[/GAME]`.
 * @param {import("../scope.js").Scope} scope
 * @param {string} [named]
 */
export async function mount(scope, named = chosenGame()) {
  const game = knownGame(named);
  const board = h("div", { class: "stack ladder" });
  const draw = redrawer(board, (/** @type {Ladder & {offset: number}} */ { rows, total, you, offset }) => {
    if (!total) return h("p", { class: "muted" }, t("ladder.empty"));
    const ownPage = you?.rank ? Math.floor((you.rank - 1) / PAGE) * PAGE : offset;
    const turn = (/** @type {number} */ start) => turnTo(start).catch(showRefusal);
    return [
      ladderTable(rows),
      pager({ offset, size: PAGE, total }, turn),
      ownPage !== offset && button(t("board.mine"), () => turnTo(ownPage), "small"),
    ];
  });

  /** @param {number} offset */
  async function turnTo(offset) {
    /** @type {Ladder} */
    const ladder = await scope.ask("ratings", { game, offset, limit: PAGE });
    draw({ ...ladder, offset });
    return ladder;
  }

  const { you } = await turnTo(0);
  const own = you
    ? [
        h("p", { class: "own-rating" }, h("strong", null, you.rating), standingText(you)),
        ...(await ratingDetails(scope, you.player, game)),
      ]
    : h("p", { class: "muted" }, t("ratings.none"));
  showPage(
    t("nav.ladder"),
    gameTabs(game, (other) => `/ladder/${other}`),
    h(
      "section",
      { class: "banner felt" },
      emblem(game),
      h("div", null, h("p", { class: "muted" }, t("nav.ladder")), h("h1", null, gameName(game))),
      h(
        "div",
        { class: "actions go" },
        h(
          "a",
          { class: "button gold", href: `/match/${game}`, "data-action": "find-match" },
          t("ladder.play"),
        ),
      ),
      h("p", { class: "muted" }, t("ladder.about")),
    ),
    h("div", { class: "columns" }, panel(t("ladder.best"), board), panel(t("ladder.own"), own)),
  );
}
