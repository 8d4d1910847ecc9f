import { h } from "../dom.js";
import { gameName } from "../games.js";
import { load } from "../loader.js";
import { link } from "../net/link.js";
import { State } from "../room/states.js";
import { t } from "../text/text.js";
import { emblem } from "../ui/art.js";
import { roomChips } from "../ui/badges.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { redrawer } from "../ui/live.js";
import { nameText } from "../ui/people.js";
import { copy, outsideAddress, shareBox } from "../ui/share.js";
import { panel, showPage } from "../ui/shell.js";
import { formatOf } from "./formats.js";
import { arrivalAnnouncer, namePanel, offerLesson, prefetchTable } from "./parts.js";
import { formatText } from "./rules.js";
import { seatsPanel } from "./seats.js";

/** @typedef {import("../room/session.js").Session} Session */
/** @typedef {import("../scope.js").Scope} Scope */

/**
 * @param {Scope} scope
 * @param {Session} session
 */
async function configure(scope, session) {
  const { showOptions, roomFields } = await load(import("./configure.js"));
  showOptions(scope, session.room.game, roomFields(session.room), async (changed) => {
    await session.change("configure", changed);
    if (changed.play) session.sit();
    else if ("play" in changed) session.watch();
  });
}

/** @param {Session} session */
const hostOf = ({ rows, room }) => rows.find((row) => row.player === room.host);

/**
 * The game, its settings, and the Start button or who is being waited for.
 * @param {Scope} scope
 * @param {Session} session
 * @param {() => HTMLElement} lessonButton
 */
function summary(scope, session, lessonButton) {
  const { room, hosting } = session;
  const mayStart = hosting || room.deputy === link.me.player;
  const host = hostOf(session);
  const waiting = host ? t("lobby.waitFor", { name: nameText(host, session.rows) }) : t("lobby.wait");
  return [
    emblem(room.game),
    h(
      "div",
      null,
      h("p", { class: "muted" }, t(`format.${formatOf(room)}`)),
      h("h1", null, gameName(room.game)),
    ),
    h("p", null, formatText(room)),
    roomChips(room),
    !hosting && h("p", { class: "waiting" }, mayStart ? t("lobby.deputy") : waiting),
    h(
      "div",
      { class: "actions go" },
      mayStart && button(t("lobby.start"), () => session.change("start"), "gold", "start"),
      session.watching && !hosting && button(t("lobby.sit"), () => session.sit(), "gold", "sit"),
      hosting &&
        button([icon("settings"), t("lobby.options")], () => configure(scope, session), "", "configure"),
      lessonButton(),
    ),
  ];
}

/**
 * A room before its race starts. The host sees the invitation first, and a guest sees who is here.
 * @param {Scope} scope
 * @param {Session} session
 */
export function show(scope, session) {
  const { code } = session;
  const top = h("section", { class: "banner felt" });
  const lessonButton = offerLesson(scope, () => session.room.game);
  const drawTop = redrawer(top, () => summary(scope, session, lessonButton));
  const copyWatchLink = () => copy(outsideAddress(`/r/${code}/watch`));
  const watchLink = button([icon("eye"), t("share.watch")], copyWatchLink, "quiet small");
  const panels = [
    seatsPanel(scope, session),
    panel(t("lobby.invite"), shareBox(`/r/${code}`, code), watchLink),
  ];
  const announceArrivals = arrivalAnnouncer();

  function update() {
    if (session.room.state !== State.LOBBY) return;
    drawTop([session.room, hostOf(session)?.name]);
    announceArrivals(session.rows);
  }

  scope.on(session, "change", update);
  update();
  showPage(
    t("mode.live"),
    !session.watching && namePanel(scope),
    top,
    h("div", { class: "columns" }, session.hosting ? panels.reverse() : panels),
  );
  if (!session.watching) prefetchTable(session.room.game);
}
