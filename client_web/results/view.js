import { announce } from "../announce.js";
import { h } from "../dom.js";
import { gameName } from "../games.js";
import { navigate, redirect } from "../navigation.js";
import { link } from "../net/link.js";
import { joinRematch } from "../room/create.js";
import { Status } from "../room/states.js";
import { t } from "../text/text.js";
import { emblem } from "../ui/art.js";
import { button, linkButton } from "../ui/controls.js";
import { redrawer } from "../ui/live.js";
import { nameText } from "../ui/people.js";
import { panel, showPage } from "../ui/shell.js";
import { progressChart } from "./chart.js";
import { fairnessPanel } from "./fairness.js";
import { leaderboard } from "./leaderboard.js";
import { figures, pasteButton, verdict } from "./outcome.js";
import { podium } from "./podium.js";
import { sameDealButton } from "./same-deal.js";

/** @typedef {import("../room/session.js").Session} Session */
/** @typedef {import("../scope.js").Scope} Scope */
/** @typedef {import("./leaderboard.js").Board} Board */

/** Spectators get this long with the podium before they follow a rematch. */
const PODIUM_MS = 6000;
const CHARTED = 20;

/**
 * @param {Scope} scope
 * @param {Session} session
 * @param {Board} board
 */
function waysOn(scope, { room, code, kind, watching }, { you, total }) {
  const playOn = async () => navigate(`/r/${(await link.request("play_on", { room: code })).room}`);
  const again = kind.alone ? "result.newDeal" : room.next_room ? "rematch.join" : "rematch";
  const next =
    room.next_room &&
    linkButton(
      t(watching ? "rematch.follow" : "rematch.join"),
      `/r/${room.next_room}${watching ? "/watch" : ""}`,
      "gold",
    );
  return [
    !kind.rematches && linkButton(t("result.today"), `/daily/${room.game}`, "gold"),
    kind.rematches &&
      (you ? button(t(again), () => joinRematch(code), "gold", "rematch") : !kind.alone && next),
    you?.status === Status.TIMEOUT && button(t("result.playOn"), playOn, "", "play-on"),
    sameDealButton(scope, room),
    you && pasteButton(room, you, total),
  ];
}

/** @param {Board} board */
function headline({ you, rows, total }) {
  const winners = rows.filter((row) => row.rank === 1);
  if (you && (you.status === Status.WON || total === 1)) return verdict(you, total);
  if (total === 1 || winners.length !== 1) return t("results");
  return winners[0].player === you?.player
    ? t("verdict.furthest")
    : t("verdict.winner", { name: nameText(winners[0], rows) });
}

/**
 * A finished room.
 * @param {Scope} scope
 * @param {Session} session
 */
export async function show(scope, session) {
  const { room, code } = session;
  const fairness = fairnessPanel(room);
  /** @type {Board[]} */
  const boards = [];
  const [ranks, { tracks }] = await Promise.all([
    leaderboard(scope, room, (board) => {
      boards[0] ??= board;
      fairness.follow(board);
    }),
    scope.ask("tracks", { room: code, limit: CHARTED }),
  ]);
  const [board] = boards;
  const controls = h("div", { class: "actions go" });
  const drawControls = redrawer(controls, () => waysOn(scope, session, board));
  const kind = session.kind.detail(room) ?? t(session.kind.label);
  const title = headline(board);
  const banner = h(
    "section",
    { class: "banner felt results" },
    emblem(room.game),
    h("div", null, h("p", { class: "muted" }, `${kind} · ${gameName(room.game)}`), h("h1", null, title)),
    board.total > 1 && podium(board.rows, room.rank_by),
    board.you && figures(board.you, board.total),
    controls,
  );
  let following = false;

  async function update() {
    const next = session.room.next_room;
    drawControls(next);
    if (!next || following || !session.watching || board.you) return;
    following = true;
    await scope.sleep(PODIUM_MS);
    redirect(`/r/${next}/watch`);
  }

  scope.on(session, "change", update);
  update();
  const chart = tracks.length > 0 && panel(t("chart"), progressChart(tracks));
  showPage(
    t("results"),
    banner,
    h(
      "div",
      { class: "columns" },
      h("div", { class: "stack" }, panel(t("standings"), ranks), chart),
      fairness.element,
    ),
  );
  announce(title);
}
