import { h } from "../dom.js";
import { gameName } from "../games.js";
import { ranked } from "../ranking.js";
import { rankTable } from "../results/rank-table.js";
import { t } from "../text/text.js";
import { roomChips } from "../ui/badges.js";
import { button, openSettings } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { redrawer } from "../ui/live.js";
import { copy, outsideAddress } from "../ui/share.js";
import { lastCallButton, mayCallEnd } from "./last-call.js";

/**
 * What does not fit beside the table: the terms, all the standings, and the rarer controls.
 * @param {import("../scope.js").Scope} scope
 * @param {import("../room/session.js").Session} session
 */
export function showMenu(scope, session) {
  const { room, code, kind } = session;
  const open = scope.child();
  const standings = h("div", { class: "contents" });
  const draw = redrawer(standings, () => kind.together && rankTable(ranked(session.rows, room.rank_by)));
  const lastCall = lastCallButton(session);
  // A new tab, because leaving the room would stop its pushes while the race's clock runs on.
  const help = h(
    "a",
    { class: "button", href: `/learn/${room.game}`, target: "_blank" },
    icon("book"),
    t("nav.learn"),
  );
  const dialog = openDialog(
    gameName(room.game),
    h("p", { class: "muted" }, t(kind.label)),
    roomChips(room),
    standings,
    h(
      "div",
      { class: "stack" },
      lastCall,
      !room.sealed && button([icon("eye"), t("share.watch")], () => copy(outsideAddress(`/r/${code}/watch`))),
      help,
      button([icon("settings"), t("settings")], openSettings, "", "settings"),
    ),
  );
  open.every(500, () => {
    draw(session.rows);
    lastCall.hidden = !mayCallEnd(session);
  });
  open.onEnd(() => dialog.close());
  open.on(dialog, "close", () => open.end());
}
