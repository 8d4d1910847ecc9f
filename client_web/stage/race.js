import { h } from "../dom.js";
import { load } from "../loader.js";
import { ranked } from "../ranking.js";
import { isOver } from "../room/states.js";
import { t } from "../text/text.js";
import { action } from "../ui/controls.js";
import { showCountdown } from "./countdown.js";
import { createLanes } from "./lanes.js";
import { reportNews } from "./news.js";
import { showReactions } from "./reactions.js";

/** @typedef {import("../room/session.js").Session} Session */
/** @typedef {import("../scope.js").Scope} Scope */
/** @typedef {ReturnType<typeof import("./frame.js").showRoomFrame>} Frame */

/**
 * Tells someone who is still playing that the others have gone on to a rematch.
 * @param {Scope} scope
 * @param {Session} session
 * @param {Frame} frame
 */
function offerRematch(scope, session, frame) {
  const onclick = action(async () => (await load(import("./after.js"), "results")).leaveForRematch(session));
  const offer = h(
    "button",
    { class: "button gold small", "data-action": "to-rematch", onclick },
    t("rematch"),
  );
  const update = () => {
    offer.hidden = !session.room.next_room || isOver(session.status);
  };
  frame.tools.prepend(offer);
  scope.on(session, "change", update);
  update();
}

/**
 * The others: a lane for each, the news, reactions, and the countdown that starts them all.
 * @param {Scope} scope
 * @param {Session} session
 * @param {Frame} frame
 * @param {import("./view.js").Own} [own] Absent for a spectator.
 */
export function showRace(scope, session, frame, own) {
  const lanes = createLanes(scope, frame.rail, frame.openMenu);
  const report = reportNews(scope, session, frame.tell);

  /** @param {import("../protocol.js").Row[]} rows */
  function showRows(rows) {
    const standings = ranked(rows, session.room.rank_by);
    lanes.show(standings);
    report(standings);
  }

  if (!session.kind.together && own) {
    scope.wait(load(import("./ghosts.js"))).then(({ runGhosts }) => runGhosts(scope, session, own, showRows));
    return;
  }
  scope.on(session, "change", () => showRows(session.rows));
  showRows(session.rows);
  showCountdown(scope, session, frame.cards);
  showReactions(scope, session, frame.tools, lanes.cheer);
  if (own) offerRematch(scope, session, frame);
}
