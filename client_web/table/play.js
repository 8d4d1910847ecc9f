/** A player's own table: the board, the ways to play on it, and its line to the server. */
import { announce } from "../announce.js";
import { setText } from "../dom.js";
import { t } from "../text/text.js";
import { confirmDialog } from "../ui/dialog.js";
import { createAutoplay } from "./autoplay.js";
import { createBoard } from "./board.js";
import { createClock } from "./clock.js";
import { createHand } from "./hand.js";
import { CONTROLS, createHud } from "./hud.js";
import { keyOf, listenToKeys } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { refusalOf } from "./rules.js";
import { playSound, prepareSound } from "./sound.js";
import { createSync } from "./sync.js";
import { completesRun, describeMove, describeOutcome, describeRefusal } from "./words.js";

/**
 * @typedef {import("../protocol.js").Table} Table
 * @typedef {import("./hud.js").Action} Action
 */

const DOUBLE_TAP_MS = 350;
/** Looking ahead waits until the move has been painted. */
const THINK_AFTER_MS = 120;

/**
 * @param {HTMLElement} el
 * @param {object} options
 * @param {import("../games/game.js").Game} options.game
 * @param {import("../protocol.js").Link} options.link
 * @param {string} options.room
 * @param {string} options.player
 * @param {Table} options.table
 * @param {(state: Pick<Table, "moves" | "score" | "progress" | "status" | "elapsed_ms">) => void} [options.onChange]
 */
export function createPlay(el, { game, link, room, player, table, onChange }) {
  const { rules } = game;
  let destroyed = false;
  let hintsLeft = table.hints_left;
  let shown = { moves: table.moves, status: table.status, stalled: false };
  let dealtAt = Number.NEGATIVE_INFINITY;
  let thinkTimer = 0;
  /** @type {string[] | null} */
  let winningLine = null;

  const hud = createHud(el, act);
  hud.buttons.search.hidden = !game.searches;
  const board = createBoard(hud.cloth, { game });
  const sync = createSync({
    link,
    rules,
    table: { ...table, room, player },
    onChange: render,
    onTable(frame) {
      hintsLeft = frame.hints_left;
      clock.set(frame);
    },
    onStored(move, before, after) {
      if (completesRun(before, after)) playSound("run");
      if (!autoplay.running()) announce(describeOutcome(game, move, before, after));
    },
    onTakenBack(refusal) {
      autoplay.stop();
      // After the table has been put back, which clears older notices.
      queueMicrotask(() => refuse(refusal));
    },
  });
  const clock = createClock(hud, link, sync.view);
  const autoplay = createAutoplay(rules, sync, play, render);
  /** @type {import("./hand.js").Seat} */
  const seat = {
    game,
    piles: () => sync.view().piles,
    ready: () => !destroyed && sync.view().status === "playing",
    play(move) {
      autoplay.stop();
      play(move);
    },
    refuse: (reason) => refuse({ reason, message: "" }),
  };
  const hand = createHand(board, seat);
  const keys = listenToKeys(board, hand, seat);
  listenToPointer(board, hand, seat);

  /** @param {string} move */
  function play(move) {
    if (!seat.ready()) return false;
    hand.release();
    const reason = sync.play(move);
    if (reason) seat.refuse(reason);
    else if (move === "undo" || (move === "deal" && !table.piles.waste)) playSound(move);
    else playSound(move.includes("-f") ? "home" : "card");
    return !reason;
  }

  /** @param {import("./sync.js").Refusal} refusal */
  function refuse(refusal) {
    playSound("refused");
    hud.say(describeRefusal(game, refusal));
  }

  function render() {
    if (destroyed) return;
    const { piles, moves, score, progress, status, undos, unsettled, stalled } = sync.view();
    const ready = seat.ready();
    if (moves !== shown.moves || status !== shown.status || stalled !== shown.stalled) {
      hud.hush();
      board.mark(null);
      winningLine = null;
    }
    if (status !== shown.status) clock.tick();
    if (status !== shown.status && status === "won") {
      playSound("win");
      import("./celebrate.js").then(({ celebrate }) => celebrate(el));
    }
    shown = { moves, status, stalled };

    board.show(piles, { animate: true });
    hand.refresh();
    setText(hud.stats.score, score);
    setText(hud.stats.moves, moves);
    setText(hud.hintsLeft, hintsLeft);
    const canDeal = piles.stock.down > 0 || !refusalOf(rules, piles, "deal");
    const usable = { deal: canDeal, search: canDeal, undo: undos > 0, hint: hintsLeft > 0, resign: true };
    for (const [action, can] of Object.entries(usable)) {
      hud.buttons[action].setAttribute("aria-disabled", String(!ready || !can));
    }
    hud.buttons.search.setAttribute("aria-pressed", String(autoplay.running() === "search"));
    offerPlayOut();
    if (stalled && unsettled) hud.say(t("notice.kept", { count: unsettled }), { stays: true });

    clearTimeout(thinkTimer);
    if (ready && !autoplay.running()) thinkTimer = setTimeout(lookAhead, THINK_AFTER_MS);
    onChange?.({ moves, score, progress, status, elapsed_ms: clock.elapsed() });
  }

  function offerPlayOut() {
    const button = hud.buttons["play-out"];
    const offered = Boolean(winningLine) && seat.ready();
    if (!offered && button === document.activeElement) keys.focus();
    button.hidden = !offered;
  }

  /** Notices when the game is as good as won, or cannot go on. */
  function lookAhead() {
    const { piles } = sync.view();
    if (rules.refuseDeal(piles) === "too_few_cards") return sayStuck("notice.stuck");
    if (winningLine) return;
    const line = game.finish?.(piles);
    winningLine = line?.length ? line : null;
    if (winningLine && hud.buttons["play-out"].hidden) announce(t("notice.play_out"));
    offerPlayOut();
  }

  /** @param {string} key */
  function sayStuck(key) {
    hud.say(t(key), { stays: true, ways: ["undo", "resign"] });
  }

  /** @type {Record<Action, (event: UIEvent) => unknown>} */
  const actions = {
    deal(event) {
      // Ten more cards are too much to pay for a double tap. Not every phone counts clicks.
      const tappedAgain =
        matchMedia("(pointer: coarse)").matches && event.timeStamp - dealtAt < DOUBLE_TAP_MS;
      if (!table.piles.waste && (event.detail > 1 || (event.detail && tappedAgain))) return;
      if (play("deal")) dealtAt = event.timeStamp;
    },
    undo: () => play("undo"),
    search: () =>
      autoplay.search((found) => {
        if (found) announce(String(board.piles.waste.el.getAttribute("aria-label")));
        else hud.say(t("notice.none_found"));
      }),
    async hint() {
      const asked = sync.view().moves;
      const { move, hints_left } = await link.request("hint", { room });
      hintsLeft = hints_left;
      render();
      const { piles, moves, unsettled } = sync.view();
      if (moves !== asked || unsettled) return;
      if (!move) return sayStuck("notice.stuck");
      board.mark(move);
      hud.say(t("notice.hint", { move: describeMove(game, piles, move) }));
    },
    async resign() {
      const sure = await confirmDialog(t("resign.title"), t("resign.text"), t("control.resign"));
      if (sure && seat.ready()) sync.adopt(await link.request("resign", { room }));
    },
    "play-out": () => winningLine && autoplay.playOut(winningLine),
    shortcuts: async () => (await import("./shortcuts.js")).showShortcuts(game),
  };

  /** @type {(action: Action, event: UIEvent) => Promise<void>} */
  async function act(action, event) {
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
  }

  // Keys work only while the table has the focus, so they never fight a text field or speech input.
  hud.root.addEventListener("keydown", (event) => {
    const key = keyOf(event) === "z" ? "u" : keyOf(event);
    const plain = !event.altKey && (!(event.ctrlKey || event.metaKey) || keyOf(event) === "z");
    const action = Object.entries(CONTROLS).find(([, [shortcut]]) => shortcut === key)?.[0];
    if (key === "Escape") autoplay.stop();
    if (key === "i" && plain) hud.readCounters();
    if (!action || !plain) return keys.press(event);
    event.preventDefault();
    if (!event.repeat || action === "undo") act(/** @type {Action} */ (action), event);
  });

  board.show(sync.view().piles, { animate: !table.moves });
  clock.set(table);
  prepareSound();
  // The caller is told of changes, and has yet to get this table.
  queueMicrotask(render);
  hud.root.focus({ preventScroll: true });

  return {
    destroy() {
      destroyed = true;
      clearTimeout(thinkTimer);
      for (const part of [autoplay, sync, clock]) part.stop();
      board.destroy();
      hud.root.remove();
    },
  };
}
