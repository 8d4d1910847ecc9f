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
/** @typedef {{frame: Frame, lanes: ReturnType<typeof createLanes>, report: ReturnType<typeof reportNews>}} Display */

/** The rivals who are not simply the room's standings. */
const RIVALS = {
  ghosts: () => load(import("./ghosts.js")),
  match: () => load(import("./match.js")),
};

/**
 * Tells someone who is still playing that the others have gone on to a rematch.
 * @param {Scope} scope
 * @param {Session} session
 * @param {Frame} frame
 */
function offerRematch(scope, session, frame) {
  const onclick = action(async () =>
    (await load(import("../room/rematch.js"), "results")).leaveForRematch(session),
  );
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
  const { rivals } = session.kind;
  if (own && rivals !== "standings") {
    scope
      .wait(RIVALS[rivals]())
      .then(({ showRivals }) => showRivals(scope, session, { frame, lanes, report }, own));
    return;
  }

  function update() {
    const standings = ranked(session.rows, session.room.rank_by);
    lanes.show(standings);
    report(standings);
  }

  scope.on(session, "change", update);
  update();
  showCountdown(scope, session, frame.cards);
  showReactions(scope, session, frame.tools, lanes.cheer);
  if (own) offerRematch(scope, session, frame);
}
