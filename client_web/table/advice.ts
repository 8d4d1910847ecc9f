/** What the table tells a player about the position: a hint, a dead end, or an easy win. */
import { moveText } from "../games/cards";
import { movesFrom } from "../games/moves";
import { announce } from "../lib/announce";
import { t } from "../text/text";
import type { Board } from "./board";
import type { Notices } from "./notices";
import type { Hint, Source } from "./source";
import { cardName, describeMove, pileName, signName } from "./words";

/** Looking ahead waits until the move has been painted. */
const THINK_AFTER_MS = 150;
/** A dead end is looked for only when play pauses. */
const PAUSE_MS = 700;

export function createAdvice(source: Source, board: Board, notices: Notices, onEasyWin: () => void) {
  const { game } = source;
  let hint: Hint | null = null;
  let marked: string | null = null;
  let easyWin: string[] | null = null;
  let stuck = false;
  let timer = 0;

  function mark(move: string | null) {
    if (move || marked) board.mark(move);
    marked = move;
  }

  /** A hint to deal lasts until its card comes up. Where no card is needed to build on, any that goes home will do. */
  function showHint({ move, look_for }: Hint) {
    const { piles } = source.view();
    const fits = look_for ? movesFrom(game.rules, piles, "waste", 1) : [];
    const found =
      fits.find(({ target }) => game.searches && target[0] === "f") ??
      fits.find(({ target }) => target === look_for?.to);
    const next = found ? moveText(found) : move;
    mark(next);
    if (!look_for || found)
      return notices.say("hint", t("notice.hint", { move: describeMove(game, piles, next) }));
    const sign = game.sign?.(look_for.to, piles[look_for.to]);
    const card = sign && sign.length > 2 ? signName(sign) : cardName(look_for.card);
    board.highlight("hinted-place", [board.landing("stock"), board.landing(look_for.to)]);
    notices.say("hint", t("notice.look_for", { card, to: pileName(game, look_for.to) }));
  }

  /** @param refusal Why the move that was just tried fails. */
  function sayStuck(refusal = "") {
    const verdict = t(source.view().undos ? "notice.stuck" : "notice.stuck_for_good");
    notices.say("stuck", `${refusal} ${verdict}`.trim());
  }

  /** Whether the position is still the one after this many moves. */
  function isStill(moves: number) {
    const view = source.view();
    return view.moves === moves && !view.unsettled && view.status === "playing";
  }

  async function askIfStuck() {
    const { moves } = source.view();
    if (!(await source.isStuck()) || !isStill(moves)) return;
    stuck = true;
    hint = null;
    mark(null);
    sayStuck();
  }

  function lookAhead() {
    const { piles, unsettled } = source.view();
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
    sayStuck,

    /**
     * Drops what no longer holds.
     * @param move The one move that changed the position, if it was made here.
     */
    positionChanged(move?: string) {
      // No move leads out of a dead end.
      stuck &&= Boolean(move) && move !== "undo";
      if (move !== "deal" || !hint?.look_for) hint = null;
      easyWin = null;
      mark(null);
      if (stuck) sayStuck();
      else if (!hint) notices.clear();
    },

    /** @param idle Whether the next move is the player's to make. */
    tableShown(idle: boolean) {
      clearTimeout(timer);
      if (hint?.look_for) showHint(hint);
      if (idle) timer = setTimeout(lookAhead, THINK_AFTER_MS);
    },

    async askForHint() {
      const { moves } = source.view();
      const slow = setTimeout(
        () => isStill(moves) && notices.say("thinking", t("notice.thinking")),
        PAUSE_MS,
      );
      const answer = await source.hint().finally(() => clearTimeout(slow));
      if (!isStill(moves)) return;
      hint = answer;
      if (hint) showHint(hint);
      else if (stuck) sayStuck();
      else notices.say("no-hint", t("notice.no_hint"));
    },

    stop: () => clearTimeout(timer),
  };
}
