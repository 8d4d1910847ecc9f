import { announce } from "../announce.js";
import { h } from "../dom.js";
import { gameName } from "../games.js";
import { load } from "../loader.js";
import { redirect } from "../navigation.js";
import { link } from "../net/link.js";
import { State } from "../room/states.js";
import { t } from "../text/text.js";
import { emblem } from "../ui/art.js";
import { roomChips } from "../ui/badges.js";
import { button, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { redrawer } from "../ui/live.js";
import { nameText } from "../ui/people.js";
import { copy, outsideAddress, shareBox } from "../ui/share.js";
import { panel, showPage } from "../ui/shell.js";
import { seatsPanel } from "./seats.js";

/** @typedef {import("../room/session.js").Session} Session */

/**
 * The game, its settings, and the Start button or who is being waited for.
 * @param {Session} session
 */
function summary(session) {
  const { room, hosting, code } = session;
  const mayStart = hosting || room.deputy === link.me.player;
  const host = session.rows.find((row) => row.player === room.host);

  async function configure() {
    const { showOptions } = await load(import("./configure.js"));
    showOptions(session, (playing) => redirect(playing ? `/r/${code}` : `/r/${code}/watch`));
  }

  return [
    emblem(room.game),
    h("div", null, h("p", { class: "muted" }, t("mode.live")), h("h1", null, gameName(room.game))),
    roomChips(room),
    h(
      "div",
      { class: "actions go" },
      mayStart
        ? button(t("lobby.start"), () => session.change("start"), "gold", "start")
        : h(
            "p",
            { class: "waiting" },
            host ? t("lobby.waitFor", { name: nameText(host, session.rows) }) : t("lobby.wait"),
          ),
      hosting && button([icon("settings"), t("lobby.options")], configure, "", "configure"),
      session.watching && !hosting && linkButton(t("lobby.sit"), `/r/${code}`, "gold"),
    ),
    mayStart && !hosting && h("p", { class: "muted" }, t("lobby.deputy")),
  ];
}

/**
 * @param {import("../scope.js").Scope} scope
 * @param {Session} session
 */
export function show(scope, session) {
  const { code } = session;
  const top = h("section", { class: "banner felt" });
  const drawTop = redrawer(top, () => summary(session));
  const watchLink = button(
    [icon("eye"), t("share.watch")],
    () => copy(outsideAddress(`/r/${code}/watch`)),
    "quiet small",
  );
  const invite = panel(t("lobby.invite"), shareBox(`/r/${code}`, code), watchLink);
  let seated = new Set(session.rows.map((row) => row.player));

  function update() {
    if (session.room.state !== State.LOBBY) return;
    drawTop([session.room, session.rows.find((row) => row.player === session.room.host)?.name]);
    const newcomers = session.rows.filter((row) => !seated.has(row.player));
    if (seated.size && newcomers.length) {
      announce(t("lobby.joined", { name: newcomers.map((row) => nameText(row, session.rows)).join(", ") }));
    }
    seated = new Set(session.rows.map((row) => row.player));
  }

  scope.on(session, "change", update);
  update();
  showPage(t("mode.live"), top, h("div", { class: "columns" }, invite, seatsPanel(scope, session)));
  // The countdown is short, so fetch the table while people gather.
  if (!session.watching) load(import("../stage/view.js"), "stage").then((stage) => stage.prepare());
}
