/** The ways in which time can end a game, and the warnings that come first. */
import { announce } from "../announce.js";
import { h, setText } from "../dom.js";
import { link } from "../net/link.js";
import { isOver, State, Status } from "../room/states.js";
import { playSound } from "../table/sound.js";
import { formatTime, t } from "../text/text.js";

/** @typedef {import("../room/session.js").Session} Session */

/** The bar counts the room's end down from here: a little over what a host's call leaves. */
export const LAST_CALL_MS = 125_000;
const LAST_MINUTE_MS = 60_000;
const IDLE_WARNING_MS = 30_000;
const NEVER = Number.POSITIVE_INFINITY;

/**
 * When the player's own game ends if they make no move.
 * @param {Session} session
 */
function idleDeadline({ room, status, tables, movedAt }) {
  const table = tables.get(link.me.player);
  if (!table || status !== Status.PLAYING || !room.idle_s || !room.idle_from) return NEVER;
  return Math.max(table.idle_at ?? 0, Math.max(room.idle_from, movedAt) + room.idle_s * 1000);
}

/**
 * Warns of the room's end and of idleness.
 * @param {import("../scope.js").Scope} scope
 * @param {Session} session
 * @param {{tell(text: string): void, warn(text: string): void}} bar
 * @returns {HTMLElement} The clock that counts down to whichever comes first.
 */
export function watchDeadlines(scope, session, { tell, warn }) {
  const clock = h("b", { class: "ending", role: "timer" });
  const roomEnd = () => (session.room.state !== State.FINISHED && session.room.ends_at) || NEVER;
  let knownEnd = roomEnd();
  let toldLastMinute = false;
  let idling = false;

  /** @param {string} text */
  function alert(text) {
    tell(text);
    announce(text);
    playSound("tick");
  }

  scope.every(250, () => {
    const now = link.now();
    const end = roomEnd();
    const ownEnd = isOver(session.status) ? null : session.tables.get(link.me.player)?.ends_at;
    const left = Math.min(end, (session.kind.together ? null : ownEnd) ?? NEVER) - now;
    if (end < knownEnd) alert(t("news.lastCall", { time: formatTime(left + 999) }));
    else if (left < LAST_MINUTE_MS && !toldLastMinute)
      alert(t("news.left", { time: formatTime(left + 999) }));
    toldLastMinute = left < LAST_MINUTE_MS;
    knownEnd = end;

    const idleLeft = idleDeadline(session) - now;
    // With a short allowance, a warning after every move would be noise.
    const idle = idleLeft < Math.min(left, IDLE_WARNING_MS, ((session.room.idle_s ?? 0) * 1000 * 2) / 3);
    if (idle && !idling) alert(t("news.idle"));
    if (idle !== idling) warn(idle ? t("news.idle") : "");
    idling = idle;

    clock.hidden = !idle && (end - now > LAST_CALL_MS || session.room.state !== State.PLAYING);
    clock.dataset.cause = idle ? "idle" : "end";
    const showsTimeLeft = !clock.hidden && !idle && left === end - now;
    clock.closest(".stage")?.classList.toggle("counting-down", showsTimeLeft);
    if (!clock.hidden) setText(clock, formatTime((idle ? idleLeft : end - now) + 999));
  });
  return clock;
}
