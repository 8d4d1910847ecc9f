import { announce } from "../announce.js";
import { h } from "../dom.js";
import { redirect } from "../navigation.js";
import { latestRoom, rematchControl } from "../room/rematch.js";
import { t } from "../text/text.js";
import { linkButton } from "../ui/controls.js";
import { panel, showPage } from "../ui/shell.js";
import { bannerHead } from "./banner.js";
import { progressChart } from "./chart.js";
import { fairnessPanel } from "./fairness.js";
import { shareButton } from "./outcome.js";
import { resultParts } from "./parts.js";
import { newDealButton, soloPanel } from "./solo.js";

/** @typedef {import("../room/session.js").Session} Session */
/** @typedef {import("../scope.js").Scope} Scope */

/** Spectators get this long with the podium before they follow a rematch. */
const PODIUM_MS = 6000;
const CHARTED = 20;

/**
 * Takes a spectator on to the rematch, once there is one.
 * @param {Scope} scope
 * @param {Session} session
 */
function followRematch(scope, session) {
  const control = h("a", { class: "button gold", hidden: true }, t("rematch.follow"));

  async function update() {
    if (!session.room.next_room || !control.hidden) return;
    control.hidden = false;
    control.href = `/r/${session.room.next_room}/watch`;
    await scope.sleep(PODIUM_MS);
    const latest = await scope.wait(latestRoom(session.room).catch(() => null));
    if (latest) redirect(`/r/${latest.room}/watch`);
  }

  scope.on(session, "change", update);
  update();
  return control;
}

/**
 * The main way on from a result.
 * @param {Scope} scope
 * @param {Session} session
 * @param {boolean} played
 */
function nextGame(scope, session, played) {
  const { kind, room, watching, hosting } = session;
  const sequel = kind.sequel(room);
  if (sequel) return linkButton(t(sequel.label), sequel.address, "gold");
  if (kind.alone) return played && newDealButton(scope, room);
  return watching && !played && !hosting ? followRematch(scope, session) : rematchControl(scope, session);
}

/**
 * A finished room.
 * @param {Scope} scope
 * @param {Session} session
 */
export async function show(scope, session) {
  const { room, code, kind } = session;
  const fairness = fairnessPanel(room);
  const [{ board, title, podium, figures, ranks, ways }, { tracks }] = await Promise.all([
    resultParts(scope, room, { onBoard: fairness.follow }),
    scope.ask("tracks", { room: code, limit: CHARTED }),
  ]);
  const { you, total } = board;
  const standings = kind.alone && you ? await soloPanel(scope, room, you) : panel(t("standings"), ranks);
  const moved = tracks.filter((/** @type {{moves: number}} */ game) => game.moves > 0);
  const chart = moved.length > 0 && panel(t("chart"), progressChart(moved));
  showPage(
    t("results"),
    h(
      "section",
      { class: "banner felt results" },
      bannerHead(room, title),
      podium,
      figures,
      h(
        "div",
        { class: "actions go" },
        nextGame(scope, session, Boolean(you)),
        ways,
        you && shareButton(room, you, total),
      ),
    ),
    h("div", { class: "columns" }, h("div", { class: "stack" }, standings, chart), fairness.element),
  );
  announce(title);
}
