/** What the table tells a player about the position: a hint, a dead end, or an easy win. */
import { announce } from "../announce.js";
import { t } from "../text/text.js";
import { moveText } from "./cards.js";
import { refusalOf } from "./rules.js";
import { cardName, describeMove, pileName, signName } from "./words.js";

/** @typedef {{move: string, look_for?: {card: string, to: string} | null}} Hint */

/** Looking ahead waits until the move has been painted. */
const THINK_AFTER_MS = 150;
/** The server is asked about a dead end only when play pauses. */
const PAUSE_MS = 700;
/** @type {import("./hud.js").Action[]} */
const WAYS_OUT = ["undo", "rewind", "resign"];

/**
 * @param {object} parts
 * @param {import("../games/game.js").Game} parts.game
 * @param {import("../protocol.js").Link} parts.link
 * @param {import("./sync.js").Sync} parts.sync
 * @param {import("./board.js").Board} parts.board
 * @param {import("./notices.js").Notices} parts.notices
 * @param {() => void} parts.onEasyWin
 */
export function createAdvice({ game, link, sync, board, notices, onEasyWin }) {
  const { room } = sync.view();
  /** @type {Hint | null} */
  let hint = null;
  /** @type {string | null} */
  let marked = null;
  /** @type {string[] | null} */
  let easyWin = null;
  let stuck = false;
  let timer = 0;

  function mark(/** @type {string | null} */ move) {
    if (move || marked) board.mark(move);
    marked = move;
  }

  /** A hint to deal lasts until the card that it is for comes up, and then shows where that goes. */
  function showHint(/** @type {Hint} */ { move, look_for }) {
    const { piles } = sync.view();
    const found = look_for && moveText({ source: "waste", target: look_for.to, count: 1 });
    const next = found && !refusalOf(game.rules, piles, found) ? found : move;
    mark(next);
    if (!look_for || next === found)
      return notices.say("hint", t("notice.hint", { move: describeMove(game, piles, next) }));
    const sign = game.sign?.(look_for.to, piles[look_for.to]);
    const card = sign && sign.length > 2 ? signName(sign) : cardName(look_for.card);
    board.highlight("hinted-place", [board.landing("stock"), board.landing(look_for.to)]);
    notices.say("hint", t("notice.look_for", { card, to: pileName(game, look_for.to) }));
  }

  const sayStuck = () =>
    notices.say("stuck", t(sync.view().undos ? "notice.stuck" : "notice.stuck_for_good"), WAYS_OUT);

  async function askIfStuck() {
    // With no answer nothing is said, and the next pause asks again.
    const reply = await link.request("dead_end", { room }).catch(() => null);
    const { moves, status } = sync.view();
    if (!reply?.stuck || reply.moves !== moves || status !== "playing") return;
    stuck = true;
    hint = null;
    mark(null);
    sayStuck();
  }

  function lookAhead() {
    const { piles, unsettled } = sync.view();
    const line = easyWin ? null : game.finish?.(piles);
    if (line?.length) {
      easyWin = line;
      announce(t("notice.play_out"));
      onEasyWin();
    }
    if (!easyWin && !stuck && !unsettled) timer = setTimeout(askIfStuck, PAUSE_MS - THINK_AFTER_MS);
  }

  return {
    /** The hinted move, which a tap on its cards makes. */
    marked: () => marked,
    easyWin: () => easyWin,
    stuck: () => stuck,

    /**
     * Drops what no longer holds.
     * @param {string} [move] The one move that changed the position, if it was made here.
     */
    positionChanged(move) {
      // No move leads out of a dead end.
      stuck &&= Boolean(move) && move !== "undo";
      if (move !== "deal" || !hint?.look_for) hint = null;
      easyWin = null;
      mark(null);
      if (stuck) sayStuck();
      else if (!hint) notices.clear();
    },

    /** @param {boolean} idle Whether the next move is the player's to make. */
    tableShown(idle) {
      clearTimeout(timer);
      if (hint?.look_for) showHint(hint);
      if (idle) timer = setTimeout(lookAhead, THINK_AFTER_MS);
    },

    async askForHint() {
      const asked = sync.view().moves;
      const reply = await link.request("hint", { room });
      sync.setHintsLeft(reply.hints_left);
      const { moves, unsettled } = sync.view();
      if (moves !== asked || unsettled) return;
      hint = reply.move ? reply : null;
      if (hint) return showHint(hint);
      if (stuck) sayStuck();
      else notices.say("no-hint", t("notice.no_hint"), WAYS_OUT);
    },

    stop: () => clearTimeout(timer),
  };
}
