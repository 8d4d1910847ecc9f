/** What the home page shows of series. */
import { fill, h } from "../dom.js";
import { load } from "../loader.js";
import { t } from "../text/text.js";
import { panel } from "../ui/shell.js";
import { createSeries } from "./create.js";

/** @typedef {import("../scope.js").Scope} Scope */
/** @typedef {{series?: import("./frames.js").Summary[]}} Reply */

const LISTED = 3;

/**
 * @param {Scope} scope
 * @param {string} game
 */
export const raceFriends = (scope, game) => createSeries(scope, { game });

/**
 * The player's own series, and public ones that they are not in.
 * @param {Scope} scope
 * @param {{profile: Reply, listed: Reply}} replies To `profile` and `rooms`.
 */
export function seriesPanels(scope, { profile, listed }) {
  const all = profile.series ?? [];
  // Each tap on "Race friends" makes a series. Of those that nobody else joined, only the newest is of use.
  const unused = all.filter(({ round, members, next_at }) => round === 0 && members === 1 && !next_at);
  const mine = all.filter((series) => !unused.includes(series, 1));
  const others = (listed.series ?? []).filter(({ series }) => !all.some((own) => own.series === series));
  if (!mine.length && !others.length) return null;
  const place = h("div", { class: "contents" });
  const modules = load(Promise.all([import("./list.js"), import("./words.js")]), "series");
  scope.wait(modules).then(([{ seriesList }, { runCountdowns }]) => {
    fill(
      place,
      mine.length > 0 && panel(t("series.mine"), seriesList(mine, { limit: 2 * LISTED })),
      others.length > 0 && panel(t("series.public"), seriesList(others, { limit: LISTED })),
    );
    runCountdowns(scope);
  });
  return place;
}
