import { announce } from "../announce.js";
import { h, setText } from "../dom.js";
import { link } from "../net/link.js";
import { ranked } from "../ranking.js";
import { standingText, verdict } from "../results/reasons.js";
import { rematchControl } from "../room/rematch.js";
import { isOver } from "../room/states.js";
import { t } from "../text/text.js";
import { button } from "../ui/controls.js";
import { lastCallButton, mayCallEnd } from "./last-call.js";

/**
 * For a player whose game is over while the race goes on: where they stand, and the ways on.
 * @param {import("../scope.js").Scope} scope
 * @param {import("../room/session.js").Session} session
 * @param {HTMLElement} place
 */
export function showAfter(scope, session, place) {
  const { kind, room } = session;
  const title = h("h2", null, t("result.yours"));
  const why = h("p");
  const racing = h("p", { class: "muted" });
  const lastCall = lastCallButton(session);
  const controls = h(
    "div",
    { class: "actions" },
    kind.rematches && rematchControl(scope, session),
    !room.sealed && button(t("after.watch"), () => session.watch(), kind.rematches ? "" : "gold", "watch"),
    lastCall,
  );

  let announced = false;

  function update() {
    const rows = kind.places(ranked(session.rows, room.rank_by));
    const you = rows.find((row) => row.player === link.me.player);
    const count = rows.filter((row) => !isOver(row.status)).length;
    lastCall.hidden = !mayCallEnd(session);
    setText(racing, count ? t("after.racing", { count }) : "");
    // The standings can be a moment behind the table.
    if (!you || !isOver(you.status)) return;
    if (!announced) announce(verdict(session.room, you, rows));
    announced = true;
    setText(title, verdict(session.room, you, rows));
    setText(why, standingText(you, rows, session.room));
  }

  scope.on(session, "change", update);
  update();
  place.append(
    h("section", { class: "after", "aria-label": t("result.yours") }, title, why, racing, controls),
  );
}
