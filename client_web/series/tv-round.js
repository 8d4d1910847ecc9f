/** A running round on the big screen: the clock, the lanes, the news and, if asked for, the cards. */
import { fill, h, setText } from "../dom.js";
import { load } from "../loader.js";
import { link } from "../net/link.js";
import { ranked } from "../ranking.js";
import { Session } from "../room/session.js";
import { isOver, State } from "../room/states.js";
import { showCountdown } from "../stage/countdown.js";
import { watchDeadlines } from "../stage/deadlines.js";
import { createLanes } from "../stage/lanes.js";
import { reportNews } from "../stage/news.js";
import { showReactions } from "../stage/reactions.js";
import { formatTime, t } from "../text/text.js";
import { toast } from "../ui/controls.js";

/** @typedef {import("../scope.js").Scope} Scope */

const NEWS_MS = 8000;
const CLOSING_MS = 30000;
/** More lanes than this stand in two columns. */
const ONE_COLUMN = 6;

/**
 * Counts down to the round's end, which a last call brings forward.
 * @param {Scope} scope
 * @param {Session} session
 * @param {HTMLElement} clock
 */
function runClock(scope, session, clock) {
  scope.onEnd(() => fill(clock));
  scope.every(250, () => {
    const { state, starts_at, ends_at, time_limit_s } = session.room;
    if (state === State.FINISHED) return;
    const limit = (time_limit_s ?? 0) * 1000;
    const left = Math.min(
      limit,
      (ends_at ?? Number.POSITIVE_INFINITY) - link.now(),
      (starts_at ?? 0) + limit - link.now(),
    );
    setText(clock, formatTime(left + 999));
    clock.classList.toggle("closing", left < CLOSING_MS);
  });
}

/**
 * @param {Scope} scope
 * @param {string} code
 * @param {{main: HTMLElement, clock: HTMLElement, news: HTMLElement}} places
 * @param {boolean} cardsWanted
 */
export async function showRound(scope, code, { main, clock, news }, cardsWanted) {
  /** @type {import("../protocol.js").Room} */
  const room = await scope.ask("lookup", { room: code });
  const barred = room.sealed || (room.you && !isOver(room.you));
  if (cardsWanted && barred) toast(t(room.sealed ? "wall.sealed" : "tv.playing"));
  const cards = cardsWanted && !barred;
  const session = new Session(scope, room, cards ? {} : { tables: false });
  const rail = h("div", { class: cards ? "rail" : "rail large" });
  const tables = h("div", { class: "wall-place" });
  fill(main, h("div", { class: "tv-race" }, cards && tables, rail));
  let newsTimer = 0;

  /** @param {string} text */
  function tell(text) {
    fill(news, h("span", null, text));
    clearTimeout(newsTimer);
    newsTimer = setTimeout(() => fill(news), NEWS_MS);
  }

  const lanes = createLanes(scope, rail);
  const report = reportNews(scope, session, tell);

  function update() {
    const standings = ranked(session.rows, session.room.rank_by);
    rail.classList.toggle("crowded", standings.length > ONE_COLUMN);
    lanes.show(standings);
    report(standings);
  }

  scope.on(session, "change", update);
  scope.onEnd(() => fill(news));
  runClock(scope, session, clock);
  watchDeadlines(scope, session, { tell, warn() {} });
  showCountdown(scope, session, main);
  showReactions(scope, session, h("div"), lanes.cheer);
  if (!cards) return;
  const { showTables } = await scope.wait(load(import("../watch/tables.js")));
  await showTables(scope, session, tables);
}
