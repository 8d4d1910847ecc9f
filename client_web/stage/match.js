import { h, setText } from "../dom.js";
import { redirect } from "../navigation.js";
import { link } from "../net/link.js";
import { ranked } from "../ranking.js";
import { opponentOf, opponentText } from "../room/opponent.js";
import { isOver } from "../room/states.js";
import { t } from "../text/text.js";
import { linkButton } from "../ui/controls.js";
import { showCountdown } from "./countdown.js";
import { elapsedOf, ghostAt, STEP_MS, withOwn } from "./ghosts.js";

/** @typedef {import("../protocol.js").Track} Track */

const TRACK_EVERY_MS = 2000;

/**
 * The opponent in a match. A line beside the lanes always says who or what that is.
 * @param {import("../scope.js").Scope} scope
 * @param {import("../room/session.js").Session} session
 * @param {import("./race.js").Display} display
 * @param {import("./view.js").Own} own
 */
export function showRivals(scope, session, { frame, lanes, report }, own) {
  const caption = h("p", { class: "opponent", role: "status" });
  // Leaving the screen leaves the room, which is free while nobody else has sat down.
  const cancel = linkButton(t("cancel"), "/");
  const words = () => opponentText(session.room, session.rows);
  frame.rail.prepend(caption);
  showCountdown(scope, session, frame.cards, words)?.append(cancel);
  /** @type {Track | undefined} */
  let track;

  async function refreshTrack() {
    const replayed = ["recorded", "open"].includes(opponentOf(session.room));
    if (!replayed || isOver(track?.status)) return;
    const { tracks } = await scope.ask("tracks", { room: session.code });
    track = tracks.find((/** @type {Track} */ game) => game.player !== link.me.player);
  }

  refreshTrack();
  scope.poll(TRACK_EVERY_MS, refreshTrack);
  scope.every(STEP_MS, () => {
    const opponent = opponentOf(session.room);
    if (opponent === "cancelled") return redirect("/");
    cancel.hidden = opponent !== "waiting";
    caption.dataset.opponent = opponent;
    setText(caption, words());
    const ghost = track && ghostAt(track, own.at ? elapsedOf(own) : -1);
    const rows = session.rows.flatMap((row) => {
      if (row.player === link.me.player) return own.at ? withOwn(row, own) : row;
      return opponent === "recorded" ? (ghost ?? []) : row;
    });
    if (opponent === "open" || !own.at) {
      const pace = opponent === "open" && ghost ? [{ ...ghost, name: t("opponent.pace") }] : [];
      return lanes.show([...rows, ...pace].map((row) => ({ ...row, rank: null })));
    }
    const standings = ranked(rows, session.room.rank_by);
    lanes.show(standings);
    if (opponent !== "later") report(standings);
  });
}
