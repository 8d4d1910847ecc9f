import { h } from "../dom.js";
import { gameName } from "../games.js";
import { load } from "../loader.js";
import { link } from "../net/link.js";
import { recall, remember } from "../storage.js";
import { formatChange, t } from "../text/text.js";
import { button } from "../ui/controls.js";
import { entry, entryList } from "../ui/lists.js";
import { nameText } from "../ui/people.js";
import { panel } from "../ui/shell.js";

/**
 * @typedef {{
 *   room: string, game: string, outcome: "won" | "lost" | "drawn" | "unrated",
 *   rival: import("../ui/people.js").Person | null, rating: number, rating_change: number | null,
 * }} Settled
 */

const MOST_RESULTS = 10;
const GAMES_WORTH_KEEPING = 3;
const OFFER_AGAIN_MS = 30 * 24 * 3600 * 1000;

/** @param {Settled} settled */
function settledEntry({ room, game, outcome, rival, rating, rating_change: change }) {
  const title = [t(`outcome.${outcome}`), rival && [" · ", h("bdi", null, nameText(rival))]].flat();
  const rated =
    change !== null && t("settled.rating", { rating: rating + change, change: formatChange(change) });
  return entry(`/r/${room}`, game, title, [gameName(game), rated].filter(Boolean).join(" · "));
}

/**
 * The matches that were decided since the player last looked. Each is shown once.
 * @param {import("../scope.js").Scope} scope
 */
export async function settledMatches(scope) {
  /** @type {Settled[]} */
  const results = (await scope.ask("match_results")).results.slice(0, MOST_RESULTS);
  if (!results.length) return null;
  const seen = results.map(({ room }) => room);

  function markSeen() {
    // A tab that a browser restores in the background has told nobody yet.
    if (!document.hidden && seen.length)
      link.request("match_results", { seen: seen.splice(0) }).catch(() => {});
  }

  scope.on(document, "visibilitychange", markSeen);
  markSeen();
  return panel(t("settled"), entryList(results.map(settledEntry)));
}

/**
 * Offers a recovery code to a player who has none, once they have something to lose.
 * @param {{has_recovery: boolean, total: number, best_streak: number, ratings: object, clubs: unknown[]}} profile
 */
export function recoveryOffer({ has_recovery, total, best_streak, ratings, clubs }) {
  const worthKeeping =
    total >= GAMES_WORTH_KEEPING || best_streak > 1 || clubs.length + Object.keys(ratings).length > 0;
  if (has_recovery || !worthKeeping || link.now() - recall("recoveryOffered") < OFFER_AGAIN_MS) return null;

  async function accept() {
    const { makeRecoveryCode } = await load(import("../identity/recovery.js"), "identity");
    await makeRecoveryCode(false);
    offer.remove();
  }

  function decline() {
    remember("recoveryOffered", link.now());
    offer.remove();
  }

  const answers = [
    button(t("keep.yes"), accept, "primary", "recovery"),
    button(t("keep.later"), decline, "quiet", "later"),
  ];
  const offer = panel(
    t("keep"),
    h("p", { class: "muted" }, t("keep.why")),
    h("div", { class: "actions" }, answers),
  );
  return offer;
}
