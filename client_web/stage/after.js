import { h } from "../dom.js";
import { link } from "../net/link.js";
import { ranked } from "../ranking.js";
import { verdict } from "../results/outcome.js";
import { joinRematch } from "../room/create.js";
import { Status } from "../room/states.js";
import { t } from "../text/text.js";
import { button, linkButton } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialog.js";
import { redrawer } from "../ui/live.js";
import { lastCallButton, mayCallEnd } from "./last-call.js";

/** @typedef {import("../room/session.js").Session} Session */

/**
 * The ways on for a player whose game is over while the race goes on.
 * @param {import("../scope.js").Scope} scope
 * @param {Session} session
 * @param {HTMLElement} place
 */
export function showAfter(scope, session, place) {
  const card = h("section", { class: "after", "aria-label": t("result.yours") });
  const draw = redrawer(card, (/** @type {{title: string, racing: number}} */ { title, racing }) => [
    h("h2", null, title),
    racing > 0 && h("p", { class: "muted" }, t("after.racing", { count: racing })),
    h(
      "div",
      { class: "actions" },
      button(
        t(session.room.next_room ? "rematch.join" : "rematch"),
        () => joinRematch(session.code),
        "gold",
        "rematch",
      ),
      !session.room.sealed && linkButton(t("after.watch"), `/r/${session.code}/watch`),
      mayCallEnd(session) && lastCallButton(session),
    ),
  ]);

  function update() {
    const mine = ranked(session.rows, session.room.rank_by).find((row) => row.player === link.me.player);
    const racing = session.rows.filter((row) => row.status === Status.PLAYING).length;
    const title = verdict({ status: session.status, rank: mine?.rank }, session.rows.length);
    const shown = { title, racing, next: session.room.next_room, ends: session.room.ends_at };
    draw(shown);
  }

  scope.on(session, "change", update);
  update();
  place.append(card);
}

/**
 * Gives up the game in hand for the rematch, after asking.
 * @param {Session} session
 */
export async function leaveForRematch(session) {
  if (!(await confirmDialog(t("rematch.waiting"), t("rematch.means"), t("rematch.resign")))) return;
  await link.request("resign", { room: session.code });
  await joinRematch(session.code);
}
