import { announce } from "../announce.js";
import { fill, h } from "../dom.js";
import { gameName } from "../games.js";
import { load } from "../loader.js";
import { namePanel, offerLesson, prefetchTable } from "../lobby/parts.js";
import { State } from "../room/states.js";
import { keepAwake } from "../stage/awake.js";
import { t } from "../text/text.js";
import { emblem } from "../ui/art.js";
import { button, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { redrawer } from "../ui/live.js";
import { shareBox } from "../ui/share.js";
import { panel, showPage } from "../ui/shell.js";
import { isFinished, isRunning, scorers } from "./frames.js";
import { membersPanel } from "./members.js";
import { dialogs, nextUp } from "./next.js";
import { roundAndGame } from "./terms.js";
import { championsList, championText, earlierChampions, pointsText } from "./totals.js";
import { roundText, seriesTitle } from "./words.js";

/**
 * @typedef {import("../scope.js").Scope} Scope
 * @typedef {import("./session.js").SeriesSession} SeriesSession
 * @typedef {Awaited<ReturnType<typeof lookUpRound>>} Round
 */

/**
 * The running or last round: its room and, once that has finished, its result.
 * @param {Scope} scope
 * @param {string} code
 */
async function lookUpRound(scope, code) {
  /** @type {import("../protocol.js").Room} */
  const room = await scope.ask("lookup", { room: code });
  if (room.state !== State.FINISHED) return { room, result: null };
  const modules = Promise.all([import("../results/parts.js"), import("../results/podium.js")]);
  const [{ resultParts }, { podium }] = await scope.wait(load(modules, "results"));
  return { room, result: { ...(await resultParts(scope, room)), podiumOf: podium } };
}

/**
 * The top of the page: the champion, the last round's result, or the series' name.
 * @param {import("./frames.js").Series} series
 * @param {Round | null} round
 */
function headline(series, round) {
  const title = seriesTitle(series);
  const result = round?.result;
  if (!result)
    return { above: isFinished(series) ? t("series.finished") : roundAndGame(series), title, podium: null };
  if (!isFinished(series)) {
    const above = `${title} · ${roundText(series, round.room.round ?? series.round)}`;
    return { above, title: result.title, podium: result.podium };
  }
  const best = scorers(series);
  return {
    above: title,
    title: championText(best),
    podium: best.length > 0 && result.podiumOf(best, "score", pointsText),
  };
}

/**
 * What the last round gave the player, and where they now stand.
 * @param {SeriesSession} session
 */
function ownStanding({ series, me }) {
  if (!me?.points || isRunning(series)) return null;
  const place = { rank: me.rank, total: scorers(series).length, points: pointsText(me) };
  if (isFinished(series)) return t("own.final", place);
  const gain = me.last_points > 0 && t("own.gain", { points: pointsText({ points: me.last_points }) });
  return [gain, t("own.place", place)].filter(Boolean).join(" ");
}

/** @param {string} code */
function invitePanel(code) {
  const bigScreen = h(
    "a",
    { class: "button", href: `/s/${code}/tv`, target: "_blank" },
    icon("tv"),
    t("series.tv"),
  );
  return panel(
    t("lobby.invite"),
    shareBox(`/s/${code}`, code),
    h("small", { class: "muted" }, t("series.link")),
    bigScreen,
  );
}

/**
 * Earlier rounds and champions, and the way out.
 * @param {SeriesSession} session
 */
function history(session) {
  const champions = earlierChampions(session.series);
  const rounds = session.series.rooms.map((room, index) =>
    linkButton(index + 1, `/r/${room}?results`, "small"),
  );
  const leave = async () => (await dialogs()).leaveSeries(session);
  return [
    rounds.length > 1 && panel(t("rounds"), h("div", { class: "actions" }, rounds)),
    champions.length > 0 && panel(t("champions"), championsList(champions)),
    session.me && button(t("series.leave"), leave, "quiet small leave", "leave-series"),
  ];
}

/**
 * A series before, between and after its rounds, and for someone who is not in the running one.
 * @param {Scope} scope
 * @param {SeriesSession} session
 * @param {import("./next.js").Views} views
 */
export async function showOverview(scope, session, views) {
  /** @type {Round | null} */
  let round = null;
  let lookedUp = "";
  const lessonButton = offerLesson(scope, () => session.series.game);
  const top = h("div", { class: "contents" });
  const next = h("div", { class: "stack" });
  const lastRound = h("section", { class: "panel", hidden: true });
  const past = h("div", { class: "contents" });
  const drawTop = redrawer(top, () => {
    const { above, title, podium } = headline(session.series, round);
    const game = round?.result ? round.room.game : session.series.game;
    const words = h("div", null, h("p", { class: "muted" }, above), h("h1", null, title));
    const own = ownStanding(session);
    return [
      h("div", { class: "headline" }, emblem(game), words),
      podium,
      own && h("p", { class: "own" }, own),
    ];
  });
  const drawNext = redrawer(next, () =>
    nextUp(scope, session, round?.room ?? null, { ...views, lessonButton }),
  );
  const drawPast = redrawer(past, () => history(session));

  function draw() {
    const { table, champions, rooms, rev, ...settings } = session.series;
    const { me, removed } = session;
    const ready = table.map(({ play, online }) => play && online);
    drawTop([
      settings,
      round?.room.state,
      scorers(session.series).map(({ name }) => name),
      ownStanding(session),
    ]);
    drawNext([settings, me?.play, removed, ready, round?.room.you, round?.room.state]);
    drawPast([champions, rooms, settings.state, Boolean(me)]);
  }

  /** Looks the round up again when it ends. A new round is shown by the screen, in place of this view. */
  async function refreshRound() {
    const { room } = session.series;
    const wanted = `${room} ${isRunning(session.series)}`;
    if (!room || wanted === lookedUp || round?.result) return;
    lookedUp = wanted;
    const found = await lookUpRound(scope, room);
    if (round?.result) return;
    round = found;
    if (!found.result) return;
    const title = `${t("round", { round: session.series.round })} · ${gameName(found.room.game)}`;
    fill(
      lastRound,
      h("h2", null, title),
      found.result.figures,
      found.result.ranks,
      h("div", { class: "actions" }, found.result.ways),
    );
    lastRound.hidden = false;
    announce(headline(session.series, found).title);
  }

  await refreshRound();
  scope.on(session, "change", () => {
    draw();
    refreshRound().then(draw);
  });
  draw();
  const people = [membersPanel(scope, session), lastRound];
  const invite = [invitePanel(session.code)];
  // A new host's first job is to send the link. Everyone else wants to know who is here.
  const [left, right] = session.hosting && session.series.round === 0 ? [invite, people] : [people, invite];
  showPage(
    seriesTitle(session.series),
    session.me && namePanel(scope),
    h("section", { class: "overview felt" }, top, next),
    h(
      "div",
      { class: "columns" },
      h("div", { class: "stack" }, left),
      h("div", { class: "stack" }, right, past),
    ),
  );
  if (!session.me?.play) return;
  prefetchTable(session.series.game);
  scope.on(session, "change", () => prefetchTable(session.series.game));
  // A phone that sleeps between rounds goes offline, and is not dealt in.
  if (!isFinished(session.series)) keepAwake(scope);
}
