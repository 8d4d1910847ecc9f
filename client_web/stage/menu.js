import { h } from "../dom.js";
import { gameName } from "../games.js";
import { load } from "../loader.js";
import { link, Refusal } from "../net/link.js";
import { t } from "../text/text.js";
import { roomChips } from "../ui/badges.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { showSettings } from "../ui/settings.js";
import { copy, outsideAddress } from "../ui/share.js";
import { lastCallButton, mayCallEnd } from "./last-call.js";

/** @typedef {import("../room/session.js").Session} Session */
/** @typedef {import("../scope.js").Scope} Scope */

/**
 * @param {Scope} scope
 * @param {Session} session
 * @param {HTMLElement} place
 */
async function showStandings(scope, session, place) {
  await scope.wait(link.whenOnline());
  const { standings } = await scope.wait(load(import("../results/standings.js"), "results"));
  place.replaceChildren(await standings(scope, session));
}

/** @param {string} game */
async function showHelp(game) {
  if (!link.online) throw new Refusal({ code: "offline" });
  await (await load(import("../screens/learn/dialog"), "learn")).openLesson(game);
}

/**
 * What does not fit beside the table: the terms, all the standings, and the rarer controls.
 * It opens with no signal too, so it fetches nothing before it shows.
 * @param {Scope} scope
 * @param {Session} session
 */
export function showMenu(scope, session) {
  const { room, code, kind } = session;
  const open = scope.child();
  const wait = h("p", { class: "muted" }, t(link.online ? "loading" : "menu.offline"));
  const standings = !kind.alone && h("div", null, wait);
  const lastCall = lastCallButton(session);
  const dialog = openDialog(
    gameName(room.game),
    h("p", { class: "muted" }, kind.caption(room)),
    roomChips(room),
    standings,
    h(
      "div",
      { class: "stack" },
      lastCall,
      !room.sealed && button([icon("eye"), t("share.watch")], () => copy(outsideAddress(`/r/${code}/watch`))),
      button([icon("book"), t("nav.learn")], () => showHelp(room.game), "", "learn"),
      button([icon("settings"), t("settings")], showSettings, "", "settings"),
    ),
  );
  if (standings) showStandings(open, session, standings);
  open.every(500, () => {
    lastCall.hidden = !mayCallEnd(session);
  });
  open.onEnd(() => dialog.close());
  open.on(dialog, "close", () => open.end());
}
