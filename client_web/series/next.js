/** The part of the overview that says what happens next, with the buttons that bring it about. */
import { h } from "../dom.js";
import { load } from "../loader.js";
import { formatLine } from "../lobby/rules.js";
import { isOver, State } from "../room/states.js";
import { t } from "../text/text.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { copy, outsideAddress } from "../ui/share.js";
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
  if (room.state === State.FINISHED) return [];
  if (room.you && !isOver(room.you)) return [play("round.back")];
  return [
    !room.you && me?.play && room.late_join && play("round.join"),
    button([icon("eye"), t("round.watch")], () => openRound(true), "lead", "watch"),
  ];
}

/** Sends the link by the device's own means, or else copies it. @param {string} code */
function inviteButton(code) {
  const url = outsideAddress(`/s/${code}`);
  const send = () => ("share" in navigator ? navigator.share({ url }).catch(() => {}) : copy(url));
  return button([icon("share"), t("series.invite")], send, "gold", "invite");
}

/** Whether the host has yet to be joined by anyone. @param {SeriesSession} session */
const waitsAlone = ({ series, hosting }) =>
  hosting && series.round === 0 && series.table.every(({ player }) => player === series.host);

/** @param {SeriesSession} session */
export function startButton(session) {
  const { series } = session;
  const key = isFinished(series) ? "series.again" : series.next_at ? "round.startNow" : "round.start";
  const start = button(
    t(key, { round: roundInHand(series) }),
    () => session.change("next_round"),
    waitsAlone(session) ? "lead" : "gold",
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
function status(session) {
  const { series, mayStart, hosting } = session;
  if (!mayStart || isRunning(series) || series.next_at) return nextStep(series);
  if (!hasPlayers(series)) return t("next.noPlayers");
  if (!hosting) return t("lobby.deputy");
  return waitsAlone(session) && t("next.invite");
}

/**
 * @param {import("../scope.js").Scope} scope
 * @param {SeriesSession} session
 * @param {Room | null} room The running round, once it has been looked up.
 * @param {Views & {lessonButton(look: string): HTMLElement}} views
 */
export function nextUp(scope, session, room, views) {
  const { series, me, hosting, removed } = session;
  const running = isRunning(series);
  const setPlay = (/** @type {boolean} */ play) => () => session.change("join_series", { play });
  const configure = async () => (await dialogs()).configure(scope, session);
  const end = async () => (await dialogs()).endSeries(session);
  const waiting = running && room?.state === State.FINISHED ? t("next.counting") : status(session);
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
      waitsAlone(session) && inviteButton(session.code),
      running ? room && roundButtons(session, room, views) : session.mayStart && startButton(session),
      !me && !hosting && !removed && button(t("series.join"), views.invitation, "gold", "join"),
      me &&
        !me.play &&
        button(t("series.dealIn"), setPlay(true), session.mayStart ? "small" : "gold", "deal-in"),
      hosting && button([icon("settings"), t("lobby.options")], configure, "small", "configure"),
      mayEnd && button([icon("flag"), t("series.end")], end, "small", "end-series"),
      views.lessonButton("small"),
      me?.play && !isFinished(series) && button(t("series.sitOut"), setPlay(false), "small", "sit-out"),
    ),
  ];
}
