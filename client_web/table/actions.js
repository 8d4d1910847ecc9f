/** What each of the table's controls does. */
import { announce } from "../announce.js";
import { recall, remember } from "../storage.js";
import { t } from "../text/text.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { showRewind } from "./rewind.js";
import { shortcutList } from "./shortcuts.js";
import { describePile } from "./words.js";

/** @typedef {import("./hud.js").Action} Action */

const DOUBLE_TAP_MS = 350;

/**
 * @param {object} parts
 * @param {import("../protocol.js").Link} parts.link
 * @param {boolean} parts.ranked
 * @param {import("./hand.js").Seat} parts.seat
 * @param {import("./hud.js").Hud} parts.hud
 * @param {import("./sync.js").Sync} parts.sync
 * @param {import("./autoplay.js").Autoplay} parts.autoplay
 * @param {ReturnType<typeof import("./advice.js").createAdvice>} parts.advice
 * @param {import("./notices.js").Notices} parts.notices
 * @param {(move: string) => boolean} parts.play
 * @param {(refusal: import("./sync.js").Refusal) => void} parts.refuse
 * @returns {(action: Action, event: UIEvent) => Promise<void>}
 */
export function createActions({ link, ranked, seat, hud, sync, autoplay, advice, notices, play, refuse }) {
  const { game } = seat;
  let dealtAt = Number.NEGATIVE_INFINITY;

  /** @type {Record<Action, (event: UIEvent) => unknown>} */
  const actions = {
    deal(event) {
      // A card on every column is too much to pay for a double tap. Not every phone counts clicks.
      const tappedAgain =
        matchMedia("(pointer: coarse)").matches && event.timeStamp - dealtAt < DOUBLE_TAP_MS;
      if (!seat.piles().waste && (event.detail > 1 || (event.detail && tappedAgain))) return;
      if (play("deal")) dealtAt = event.timeStamp;
    },
    undo() {
      if (!play("undo") || !ranked || recall("knows.redo")) return;
      remember("knows.redo", true);
      notices.say("cost", t("notice.undo_costs"));
    },
    redo() {
      const move = sync.view().history.undone.at(-1);
      if (move) play(move);
      else seat.refuse("nothing_to_redo");
    },
    rewind() {
      const view = sync.view();
      const goBack = (/** @type {number} */ count) => {
        // The game may have moved on in another tab, while the dialog was open.
        if (sync.view().moves === view.moves)
          autoplay.rewind(count, () => announce(t("rewind.done", { count })));
      };
      if (showRewind(view, ranked, goBack)) return;
      seat.refuse(view.undos || view.undos_left === 0 ? "too_few_undos" : "nothing_to_undo");
    },
    search: () =>
      autoplay.search((found) => {
        if (found) announce(describePile(game, "waste", seat.piles().waste));
        else if (!advice.stuck()) notices.say("none-found", t("notice.none_found"));
      }),
    hint: advice.askForHint,
    async resign() {
      const sure = await confirmDialog(t("resign.title"), t("resign.text"), t("control.resign"));
      if (sure && seat.ready()) sync.adopt(await link.request("resign", { room: sync.view().room }));
    },
    "play-out": () => autoplay.playOut(advice.easyWin() ?? []),
    shortcuts: () => openDialog(t("keys.title"), shortcutList(game)),
  };

  return async (action, event) => {
    if (hud.buttons[action].hidden || (!seat.ready() && action !== "shortcuts")) return;
    // Any control stops a run of moves. Its own does nothing more, unless it was a double click.
    const stopped = autoplay.running();
    if (stopped === action && event.detail > 1) return;
    autoplay.stop();
    try {
      if (stopped !== action) await actions[action](event);
    } catch (/** @type {any} */ error) {
      if (!error.code) throw error;
      refuse(error);
    }
  };
}
