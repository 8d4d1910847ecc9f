/** A player's own table: the board, and the ways to play on it. Its counters and controls are views of this. */
import { announce } from "../lib/announce";
import { t } from "../text/text";
import { createAdvice } from "./advice";
import { createAutoplay } from "./autoplay";
import { createBoard } from "./board";
import { createHand, type Seat } from "./hand";
import { listenToKeys } from "./keyboard";
import { createNotices } from "./notices";
import { listenToPointer } from "./pointer";
import { playSound, prepareSound } from "./sound";
import type { Refused, Source } from "./source";
import { completesRun, describeOutcome, describeRefusal } from "./words";

export type Play = ReturnType<typeof createPlay>;

export function createPlay(cloth: HTMLElement, source: Source, onChange: () => void) {
  const { game } = source;
  let destroyed = false;
  let shown = source.view();
  /** The move being made, while the table is drawn for it. */
  let making: string | undefined;

  const board = createBoard(cloth, { game });
  const notices = createNotices(onChange);
  const autoplay = createAutoplay(game.rules, source, play, render);
  const advice = createAdvice(source, board, notices, onChange);
  const seat: Seat = {
    game,
    piles: () => source.view().piles,
    ready: () => !destroyed && source.view().status === "playing" && !source.view().outage,
    marked: advice.marked,
    play(move) {
      autoplay.stop();
      play(move);
    },
    refuse: (reason, move) => refuse({ reason, message: "" }, move),
  };
  const hand = createHand(board, seat);
  const keys = listenToKeys(board, hand, seat);
  listenToPointer(board, hand, seat);

  /** Says whether the move was made. */
  function play(move: string) {
    if (!seat.ready()) return false;
    hand.release();
    making = move;
    const reason = source.play(move);
    making = undefined;
    // The card that is in the way can be seen to turn, which says enough.
    if (reason === "card_turning") return false;
    if (reason) seat.refuse(reason, move);
    else if (move === "undo" || (move === "deal" && !shown.piles.waste)) playSound(move);
    else playSound(move.includes("-f") ? "home" : "card");
    return !reason;
  }

  function refuse(refusal: Refused, move?: string) {
    const text = describeRefusal(game, refusal, seat.piles(), move);
    playSound("refused");
    if (advice.stuck() && !refusal.code) advice.sayStuck(text);
    else notices.say("refused", text);
  }

  function render() {
    if (destroyed) return;
    const [before, view] = [shown, source.view()];
    const { piles, moves, status, unsettled, stalled, outage } = view;
    shown = view;
    if (moves !== before.moves || status !== before.status) advice.positionChanged(making);
    if ((before.stalled && !stalled && !advice.stuck()) || (before.outage && !outage)) notices.clear();
    if (status !== before.status && status === "won") {
      playSound("win");
      import("./celebrate").then(
        ({ celebrate }) => celebrate(cloth),
        () => {},
      );
    }
    board.show(piles, { animate: true });
    hand.refresh();
    advice.tableShown(seat.ready() && !autoplay.running());
    const count = Math.ceil((outage?.resumesInMs ?? 0) / 1000);
    if (outage) notices.say("paused", t(count ? "notice.resuming" : "notice.paused", { count }));
    else if (stalled && unsettled) notices.say("kept", t("notice.kept", { count: unsettled }));
    onChange();
  }

  const listeners = [
    source.on("change", render),
    source.on("played", ({ move, before, after }) => {
      if (completesRun(before, after)) playSound("run");
      if (!autoplay.running()) announce(describeOutcome(game, move, before, after));
    }),
    source.on("takenBack", (refusal) => {
      autoplay.stop();
      // After the table has been put back, which clears older notices.
      queueMicrotask(() => refuse(refusal));
    }),
  ];
  board.show(shown.piles, { animate: !shown.moves });
  prepareSound();
  render();

  return {
    source,
    board,
    seat,
    keys,
    notices,
    advice,
    autoplay,
    play,
    refuse,
    destroy() {
      destroyed = true;
      for (const stopListening of listeners) stopListening();
      autoplay.stop();
      advice.stop();
      board.destroy();
    },
  };
}
