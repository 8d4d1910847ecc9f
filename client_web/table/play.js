/** A player's own table: the board, the ways to play on it, and its line to the server. */
import { announce } from "../announce.js";
import { setText } from "../dom.js";
import { t } from "../text/text.js";
import { createActions } from "./actions.js";
import { createAdvice } from "./advice.js";
import { createAutoplay } from "./autoplay.js";
import { createBoard } from "./board.js";
import { celebrate } from "./celebrate.js";
import { createClock } from "./clock.js";
import { createHand } from "./hand.js";
import { createHud, unusedControls } from "./hud.js";
import { listenToKeys } from "./keyboard.js";
import { createNotices } from "./notices.js";
import { listenToPointer } from "./pointer.js";
import { listenToShortcuts } from "./shortcuts.js";
import { playSound, prepareSound } from "./sound.js";
import { createSync } from "./sync.js";
import { completesRun, describeOutcome, describeRefusal } from "./words.js";

/**
 * @typedef {import("../protocol.js").Table} Table
 * @typedef {import("./hud.js").Action} Action
 */

/**
 * @param {HTMLElement} el
 * @param {object} options
 * @param {import("../games/game.js").Game} options.game
 * @param {import("../protocol.js").Link} options.link
 * @param {string} options.room
 * @param {string} options.player
 * @param {Table} options.table
 * @param {boolean} [options.ranked] Whether extra moves cost the player anything.
 * @param {boolean} [options.pauses] Whether the server stops the clock while the player is away.
 * @param {(state: Pick<Table, "moves" | "score" | "progress" | "status" | "elapsed_ms">) => void} [options.onChange]
 */
export function createPlay(el, { game, link, room, player, table, ranked = true, pauses = false, onChange }) {
  const { rules } = game;
  let destroyed = false;
  let shown = { moves: table.moves, status: table.status, stalled: false };
  /** The move being made, while the table is drawn for it. @type {string | undefined} */
  let making;

  const absent = unusedControls(game);
  if (table.undos_left === 0) absent.push("undo", "rewind", "redo");
  if (table.hints_left === 0) absent.push("hint");
  const hud = createHud(el, absent, (action, event) => act(action, event));
  const board = createBoard(hud.cloth, { game });
  const notices = createNotices(hud, board, (action, event) => act(action, event));
  const sync = createSync({
    link,
    rules,
    table: { ...table, room, player },
    onChange: render,
    onTable: (frame) => clock.set(frame),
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
  const clock = createClock(hud, link, sync.view, pauses);
  const autoplay = createAutoplay(rules, sync, play, render);
  const advice = createAdvice({ game, link, sync, board, notices, onEasyWin: offerPlayOut });
  /** @type {import("./hand.js").Seat} */
  const seat = {
    game,
    piles: () => sync.view().piles,
    ready: () => !destroyed && sync.view().status === "playing",
    marked: advice.marked,
    play(move) {
      autoplay.stop();
      play(move);
    },
    refuse: (reason, move) => refuse({ reason, message: "" }, move),
  };
  const hand = createHand(board, seat);
  const keys = listenToKeys(board, hand, seat);
  const act = createActions({ link, ranked, seat, hud, sync, autoplay, advice, notices, play, refuse });
  const stopShortcuts = listenToShortcuts({ seat, hud, keys, autoplay, act });
  listenToPointer(board, hand, seat);

  /** Says whether the move was made. @param {string} move */
  function play(move) {
    if (!seat.ready()) return false;
    hand.release();
    making = move;
    const reason = sync.play(move);
    making = undefined;
    if (reason) seat.refuse(reason, move);
    else if (move === "undo" || (move === "deal" && !table.piles.waste)) playSound(move);
    else playSound(move.includes("-f") ? "home" : "card");
    return !reason;
  }

  /** @type {(refusal: import("./sync.js").Refusal, move?: string) => void} */
  function refuse(refusal, move) {
    const text = describeRefusal(game, refusal, seat.piles(), move);
    playSound("refused");
    // At a dead end the ways out matter more than why one move fails.
    if (advice.stuck() && notices.showing() === "stuck" && !refusal.code) announce(text);
    else notices.say("refused", text);
  }

  function render() {
    if (destroyed) return;
    const view = sync.view();
    const { piles, moves, score, progress, status, unsettled, stalled } = view;
    setControls(view);
    if (moves !== shown.moves || status !== shown.status) advice.positionChanged(making);
    if (shown.stalled && !stalled && !advice.stuck()) notices.clear();
    if (status !== shown.status) clock.tick();
    if (status !== shown.status && status === "won") {
      playSound("win");
      celebrate(el);
    }
    shown = { moves, status, stalled };

    board.show(piles, { animate: true });
    hand.refresh();
    setText(hud.stats.score, score);
    setText(hud.stats.moves, moves);
    advice.tableShown(seat.ready() && !autoplay.running());
    offerPlayOut();
    if (stalled && unsettled) notices.say("kept", t("notice.kept", { count: unsettled }));
    onChange?.({ moves, score, progress, status, elapsed_ms: clock.elapsed() });
  }

  /** @param {import("./sync.js").View} view */
  function setControls({ piles, undos, undos_left, hints_left, history }) {
    const ready = seat.ready();
    const canDeal = ready && (piles.stock?.down > 0 || !rules.refuseDeal(piles));
    hud.setControl("deal", canDeal);
    hud.setControl("search", canDeal);
    hud.setControl("undo", ready && undos > 0, undos_left);
    hud.setControl("rewind", ready && undos > 0);
    hud.setControl("redo", ready && history.undone.length > 0);
    hud.setControl("hint", ready && hints_left > 0, hints_left);
    hud.setControl("resign", ready);
    if (game.searches)
      hud.buttons.search.setAttribute("aria-pressed", String(autoplay.running() === "search"));
  }

  function offerPlayOut() {
    const button = hud.buttons["play-out"];
    const offered = Boolean(advice.easyWin()) && seat.ready();
    if (!offered && button === document.activeElement) keys.focus();
    if (button.hidden === offered) button.hidden = !offered;
  }

  board.show(sync.view().piles, { animate: !table.moves });
  clock.set(table);
  prepareSound();
  // The caller is told of changes, and has yet to get this table.
  queueMicrotask(render);
  hud.root.focus({ preventScroll: true });

  return {
    destroy() {
      destroyed = true;
      stopShortcuts();
      for (const part of [autoplay, advice, notices, sync, clock]) part.stop();
      board.destroy();
      hud.root.remove();
    },
  };
}
