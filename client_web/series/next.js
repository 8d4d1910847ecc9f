/** The part of the overview that says what happens next, with the buttons that bring it about. */
import { h } from "../dom.js";
import { load } from "../loader.js";
import { formatLine } from "../lobby/rules.js";
import { isOver } from "../room/states.js";
import { t } from "../text/text.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { isFinished, isRunning, present, roundInHand } from "./frames.js";
import { nextStep, roundAndGame, ruleChips } from "./terms.js";

/**
 * @typedef {import("./session.js").SeriesSession} SeriesSession
 * @typedef {import("../protocol.js").Room} Room
 * @typedef {{openRound(watch: boolean): unknown, invitation(): void}} Views
 */

export const dialogs = () => load(import("./hosting.js"));

/**
 * The ways into a round that is being played.
 * @param {SeriesSession} session
 * @param {Room} room
 * @param {Views} views
 */
function roundButtons({ me }, room, { openRound }) {
  const play = (/** @type {string} */ label) =>
    button(t(label), () => openRound(false), "gold", "join-round");
  if (room.you && !isOver(room.you)) return [play("round.back")];
  return [
    !room.you && me?.play && room.late_join && play("round.join"),
    button([icon("eye"), t("round.watch")], () => openRound(true), "", "watch"),
  ];
}

/** @param {SeriesSession} session */
export function startButton(session) {
  const { series } = session;
  const key = isFinished(series) ? "series.again" : series.next_at ? "round.startNow" : "round.start";
  const start = button(
    t(key, { round: roundInHand(series) }),
    () => session.change("next_round"),
    "gold",
    "next-round",
  );
  start.disabled = !hasPlayers(series);
  return start;
}

/** @param {import("./frames.js").Series} series */
const hasPlayers = (series) => present(series).some(({ bot }) => !bot);

/**
 * @param {SeriesSession} session
 * @returns {import("../dom.js").Child}
 */
function status({ series, mayStart, hosting }) {
  if (!mayStart || isRunning(series) || series.next_at) return nextStep(series);
  if (!hasPlayers(series)) return t("next.noPlayers");
  if (!hosting) return t("lobby.deputy");
  return series.round === 0 && present(series).length === 1 && t("next.invite");
}

/**
 * @param {import("../scope.js").Scope} scope
 * @param {SeriesSession} session
 * @param {Room | null} room The running round, once it has been looked up.
 * @param {Views & {lessonButton(): HTMLElement}} views
 */
export function nextUp(scope, session, room, views) {
  const { series, me, hosting, removed } = session;
  const running = isRunning(series);
  const setPlay = (/** @type {boolean} */ play) => () => session.change("join_series", { play });
  const configure = async () => (await dialogs()).configure(scope, session);
  const end = async () => (await dialogs()).endSeries(session);
  const waiting = status(session);
  const mayEnd = hosting && series.round > 0 && !isFinished(series) && !(running && series.final);
  // The settings are those of the round to come, which the host may have changed since this one began.
  const terms = !running && !isFinished(series);
  return [
    terms && series.round > 0 && h("h2", null, t("next.round", { round: roundAndGame(series) })),
    terms && formatLine(series),
    terms && ruleChips(series),
    waiting && h("p", { class: "waiting" }, waiting),
    me && !me.play && h("p", { class: "muted" }, t("member.out.means")),
    removed && h("p", { class: "muted", role: "alert" }, t("member.removed")),
    h(
      "div",
      { class: "actions go" },
      running ? room && roundButtons(session, room, views) : session.mayStart && startButton(session),
      !me && !hosting && !removed && button(t("series.join"), views.invitation, "gold", "join"),
      me && !me.play && button(t("series.dealIn"), setPlay(true), session.mayStart ? "" : "gold", "deal-in"),
      hosting && button([icon("settings"), t("lobby.options")], configure, "", "configure"),
      mayEnd && button([icon("flag"), t("series.end")], end, "", "end-series"),
      views.lessonButton(),
      me?.play && !isFinished(series) && button(t("series.sitOut"), setPlay(false), "", "sit-out"),
    ),
  ];
}
