import { announce } from "../announce.js";
import { fill, h, setText } from "../dom.js";
import { link } from "../net/link.js";
import { State } from "../room/states.js";
import { playSound } from "../table/sound.js";
import { t } from "../text/text.js";

/** @typedef {import("../room/session.js").Session} Session */

/** A longer wait ticks only at its end. */
const TICKS = 5;

/** @param {Session} session */
function terms({ room, watching }) {
  const handicapped = !watching && room.opens_at?.[link.me.player];
  return t(handicapped ? "countdown.handicap" : `countdown.${room.rank_by}`);
}

/**
 * Covers the table until it opens. It counts on the server's clock, so that everyone sees the same number.
 * @param {import("../scope.js").Scope} scope
 * @param {Session} session
 * @param {HTMLElement} place
 * @param {(session: Session) => string} [explain] What to say under the number.
 * @returns {HTMLElement | undefined} The cover, if there is anything to wait for.
 */
export function showCountdown(scope, session, place, explain = terms) {
  const opensAt = () => session.kind.opensAt(session.room, session.watching ? "" : link.me.player);
  const waiting = () =>
    !session.tables.size &&
    (session.room.state === State.COUNTDOWN || (session.room.state === State.PLAYING && !session.watching));
  if (!waiting() || opensAt() <= link.now()) return;
  const counting = scope.child();
  const number = h("div", { role: "timer" });
  const words = h("p", { role: "status" });
  const cover = h("div", { class: "countdown" }, number, words);
  place.append(cover);
  announce(t("countdown.ready"));
  let shown = 0;

  counting.every(50, () => {
    setText(words, explain(session));
    const seconds = Math.max(1, Math.ceil((opensAt() - link.now()) / 1000));
    if (seconds === shown) return;
    shown = seconds;
    fill(number, h("b", null, seconds));
    if (seconds <= TICKS) playSound("tick");
  });
  counting.on(session, "change", () => {
    if (waiting()) return;
    counting.end();
    cover.remove();
    playSound("go");
    announce(t("countdown.go"));
  });
  return cover;
}
