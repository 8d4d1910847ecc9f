/** Calls back a member who is elsewhere on the site, perhaps in a replay, when the next round begins. */
import { h } from "../dom.js";
import { link } from "../net/link.js";
import { Scope } from "../scope.js";
import { t } from "../text/text.js";
import { linkButton } from "../ui/controls.js";
import { iconButton } from "../ui/icons.js";
import { isRunning } from "./frames.js";
import { roundText, seriesTitle } from "./words.js";

/** @typedef {import("./frames.js").Series} Series */

const REMIND_FOR_MS = 30 * 60000;

let reminder = new Scope();

export const stopReminding = () => reminder.end();

/** @param {Series} series As it stood when the member left its page. */
export function remindOfRounds({ series: code, room: lastSeen }) {
  stopReminding();
  const scope = new Scope();
  reminder = scope;
  /** @type {HTMLElement | null} */
  let notice = null;

  /** @param {Series} series */
  function update(series) {
    if (series.series !== code) return;
    const plays = series.table.some(({ player, play }) => play && player === link.me.player);
    if (!plays || !isRunning(series)) return notice?.remove();
    if (series.room === lastSeen) return;
    lastSeen = series.room;
    notice?.remove();
    notice = h(
      "aside",
      { class: "reminder felt", role: "alert" },
      h(
        "p",
        null,
        h("bdi", null, seriesTitle(series)),
        h("b", null, t("series.running", { round: roundText(series) })),
      ),
      linkButton(t("rooms.join"), `/s/${code}?join`, "gold"),
      iconButton("close", t("close"), stopReminding),
    );
    document.body.append(notice);
  }

  const follow = () => link.request("follow_series", { series: code }).then(update, () => {});
  scope.on(link, "series", update);
  scope.on(link, "online", follow);
  scope.sleep(REMIND_FOR_MS).then(stopReminding);
  scope.onEnd(() => {
    notice?.remove();
    link.request("unfollow_series", { series: code }).catch(() => {});
  });
  follow();
}
