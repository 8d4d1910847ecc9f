import { announce } from "../announce.js";
import { fill, h } from "../dom.js";
import { link } from "../net/link.js";
import { State } from "../room/states.js";
import { playSound } from "../table/sound.js";
import { t } from "../text/text.js";

/**
 * Counts down on the server's clock, so that everyone sees the same number.
 * @param {import("../scope.js").Scope} scope
 * @param {import("../room/session.js").Session} session
 * @param {HTMLElement} place
 */
export function showCountdown(scope, session, place) {
  if (session.room.state !== State.COUNTDOWN) return;
  const counting = scope.child();
  const number = h("div", { role: "timer" });
  const cover = h(
    "div",
    { class: "countdown" },
    number,
    h("p", null, t(`countdown.${session.room.rank_by}`)),
  );
  place.append(cover);
  announce(t("countdown.ready"));
  let shown = 0;

  counting.every(50, () => {
    const seconds = Math.max(1, Math.ceil(((session.room.starts_at ?? 0) - link.now()) / 1000));
    if (seconds === shown) return;
    shown = seconds;
    fill(number, h("b", null, seconds));
    playSound("tick");
  });
  counting.on(session, "change", () => {
    if (session.room.state === State.COUNTDOWN && !session.tables.size) return;
    counting.end();
    cover.remove();
    playSound("go");
    announce(t("countdown.go"));
  });
}
