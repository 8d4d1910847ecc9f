import { fill, h } from "../dom.js";
import { formatLine } from "../lobby/rules.js";
import { podium } from "../results/podium.js";
import { keepAwake } from "../stage/awake.js";
import { t } from "../text/text.js";
import { button, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { redrawer } from "../ui/live.js";
import { outsideAddress, qrCode } from "../ui/share.js";
import { showProblem, showScreen } from "../ui/shell.js";
import { isFinished, isRunning, scorers } from "./frames.js";
import { startButton } from "./next.js";
import { SeriesSession } from "./session.js";
import { nextStep, roundAndGame, ruleChips } from "./terms.js";
import {
  championsList,
  championText,
  crowdList,
  earlierChampions,
  namesText,
  pointsText,
  totalsList,
} from "./totals.js";
import { showRound } from "./tv-round.js";
import { runCountdowns, seriesTitle } from "./words.js";

/** @typedef {import("./frames.js").Series} Series */
/** @typedef {import("../scope.js").Scope} Scope */

/** How many fit: names before round 1, totals between rounds, totals beside a race, and champions. */
const FITS = { names: 30, totals: 12, aside: 6, champions: 3 };
/** The last lanes stay up this long before the totals. */
const LINGER_MS = 4000;

/** @param {string} code */
function joinBox(code) {
  const address = outsideAddress(`/s/${code}`);
  return h(
    "section",
    { class: "tv-join" },
    qrCode(address),
    h("p", null, t("tv.join", { site: new URL(address).host })),
    h("b", { class: "code" }, `${code.slice(0, 4)}-${code.slice(4)}`),
  );
}

/**
 * @param {Series} series
 * @param {import("./frames.js").Member[]} members
 * @param {number} most
 */
const totalsUpTo = (series, members, most) => [
  totalsList(series, { members: members.slice(0, most) }),
  members.length > most && h("p", { class: "muted" }, t("tv.more", { count: members.length - most })),
];

/** @param {Series} series */
function roundWinner({ table, round }) {
  const most = Math.max(...table.map(({ last_points }) => last_points));
  const winners = table.filter(({ last_points }) => last_points === most);
  return most > 0 && h("p", { class: "tv-winner" }, `🏆 ${t("round", { round })}: ${namesText(winners)}`);
}

/**
 * What fills the screen while no round runs: who is here, the totals, or the final podium.
 * @param {Series} series
 */
function between(series) {
  const best = scorers(series);
  if (isFinished(series))
    return [
      h("h2", { class: "champion" }, championText(best)),
      best.length > 0 && podium(best, "score", pointsText),
    ];
  if (!series.rooms.length) return [h("h2", null, t("here")), crowdList(series, FITS.names)];
  const members = series.table.filter(
    ({ points, play, online, bot }) => points > 0 || (play && (online || bot)),
  );
  return [
    h(
      "div",
      { class: "spread" },
      h("h2", null, t("totals", { count: series.rooms.length })),
      roundWinner(series),
    ),
    totalsUpTo(series, members, FITS.totals),
  ].flat();
}

/**
 * What stands under the code: the totals during a race, those off the podium after the last, or the champions.
 * @param {Series} series
 * @param {boolean} racing
 */
function aside(series, racing) {
  const members = racing ? scorers(series) : isFinished(series) ? scorers(series).slice(3) : [];
  const champions = earlierChampions(series).slice(0, FITS.champions);
  const past = !racing && champions.length > 0 && [h("h2", null, t("champions")), championsList(champions)];
  const most = past ? FITS.aside - FITS.champions : FITS.aside;
  return [
    members.length > 0 && [
      h("h2", null, t("tv.totals")),
      totalsList(series, { members: members.slice(0, most) }),
    ],
    past,
  ].flat();
}

/** @param {Series} series */
function subtitle(series) {
  if (isFinished(series)) return t("series.finished");
  return isRunning(series) ? roundAndGame(series) : t("next.round", { round: roundAndGame(series) });
}

/** @param {SeriesSession} session */
function comingUp(session) {
  const { series } = session;
  return [
    h(
      "div",
      null,
      !isFinished(series) && [formatLine(series), ruleChips(series)],
      h("p", { class: "waiting" }, nextStep(series)),
    ),
    session.mayStart && startButton(session),
  ];
}

/**
 * The screen at `/s/CODE/tv`. It follows the series all evening with no touch, and takes no seat.
 * @param {Scope} scope
 * @param {string} code
 */
export async function mount(scope, code) {
  const session = new SeriesSession(scope, await scope.ask("lookup_series", { series: code }), {
    followOnly: true,
  });
  const title = h("div");
  const clock = h("b", { class: "tv-clock", role: "timer" });
  const main = h("div", { class: "tv-main" });
  const news = h("p", { class: "tv-news" });
  const next = h("div", { class: "tv-next" });
  const side = h("section", { class: "tv-side" });
  const resting = h("div", { class: "tv-between" });
  let cards = new URLSearchParams(location.search).has("cards");
  /** The round on the screen, and its scope. @type {{room: string, scope: Scope} | null} */
  let shown = null;

  const drawTitle = redrawer(title, () => {
    const { series } = session;
    return [h("h1", null, seriesTitle(series)), h("p", null, subtitle(series))];
  });
  const drawBetween = redrawer(resting, () => between(session.series));
  const drawSide = redrawer(side, () => aside(session.series, Boolean(shown)));
  const drawNext = redrawer(next, () => !shown && comingUp(session));

  /** @param {string} room */
  function openRound(room) {
    shown?.scope.end();
    shown = { room, scope: scope.child() };
    showRound(shown.scope, room, { main, clock, news }, cards).catch(showProblem);
  }

  function closeRound() {
    shown?.scope.end();
    shown = null;
    fill(main, resting);
    update();
  }

  function update() {
    const { series } = session;
    if (isRunning(series) && series.room && series.room !== shown?.room) openRound(series.room);
    if (shown && !isRunning(series)) return void shown.scope.sleep(LINGER_MS).then(closeRound);
    for (const draw of [drawTitle, drawBetween, drawSide, drawNext]) draw([series, shown?.room]);
  }

  function toggleCards() {
    cards = !cards;
    cardsButton.ariaPressed = String(cards);
    history.replaceState(null, "", location.pathname + (cards ? "?cards" : ""));
    if (shown) openRound(shown.room);
  }

  const cardsButton = button([icon("eye"), t("tv.cards")], toggleCards, "quiet small", "cards");
  cardsButton.ariaPressed = String(cards);
  const fullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const tools = h(
    "nav",
    { class: "tv-tools" },
    cardsButton,
    document.fullscreenEnabled && button([icon("tv"), t("tv.full")], fullScreen, "quiet small"),
    linkButton([icon("back"), t("back")], `/s/${session.code}`, "quiet small"),
  );
  const screen = h(
    "main",
    { class: "tv felt" },
    h("header", null, title, clock),
    main,
    h("footer", null, news, next),
    h("div", { class: "tv-aside" }, joinBox(session.code), side, tools),
  );
  showScreen(seriesTitle(session.series), screen);
  scope.on(session, "change", update);
  runCountdowns(scope);
  keepAwake(scope);
  closeRound();
}
