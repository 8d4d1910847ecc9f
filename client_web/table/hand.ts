/** Picking cards up and putting them down, the same for a finger, a mouse and a keyboard. */

import { moveText, type Piles, parseMove, UNSEEN } from "../games/cards";
import type { Game } from "../games/game";
import { bestMove, movesFrom, refusalOf } from "../games/moves";
import type { Board } from "./board";
import { shake } from "./sprite";

/** What the hand plays on. */
export interface Seat {
  game: Game;
  piles: () => Piles;
  ready: () => boolean;
  /** The move that the table points out. */
  marked: () => string | null;
  play: (move: string) => void;
  refuse: (reason: string, move?: string) => void;
}

export type Hand = ReturnType<typeof createHand>;

export function createHand(board: Board, seat: Seat) {
  const { game } = seat;
  const { rules } = game;
  const { topSprites, landing, highlight } = board;
  let held: { source: string; count: number; pile: string } | null = null;

  const loose = (name: string) => rules.loose(seat.piles(), name);
  /** Each number of cards that can be picked up from a pile, the largest first. */
  const counts = (name: string) => Array.from({ length: loose(name) }, (_, at) => at + 1).reverse();
  const fingerprint = (name: string) => `${seat.piles()[name].down}${seat.piles()[name].up}`;
  const refusal = (move: string) => refusalOf(rules, seat.piles(), move);
  /** Of moves that are refused, this one is worth explaining: it fits, but takes too many cards. */
  const nearMiss = (moves: string[]) => moves.find((move) => refusal(move) === "run_too_long");
  const targets = () =>
    held ? movesFrom(rules, seat.piles(), held.source, held.count).map((move) => move.target) : [];

  function refuse(source: string, count: number, move?: string) {
    topSprites(source, count).forEach(shake);
    seat.refuse((move && refusal(move)) ?? "no_place", move);
  }

  /** Whether these cards can be picked up. If not, says why. */
  function canLift(source: string, count: number): boolean {
    const { up } = seat.piles()[source];
    if (!seat.ready() || count < 1 || !up.length || up.at(-1) === UNSEEN) return false;
    if (count > up.length) {
      seat.refuse("face_down");
      return false;
    }
    if (count <= loose(source)) return true;
    // The rules object to the cards before they look at the column that they would go to.
    refuse(source, count, moveText({ source, target: source === "t1" ? "t2" : "t1", count }));
    return false;
  }

  /** The marked move, if it takes at least this many cards from this pile. */
  function markedFrom(source: string, count: number) {
    const move = seat.marked();
    return move && parseMove(move).source === source && parseMove(move).count >= count ? move : undefined;
  }

  /** For a pile with no cards chosen: its top card if that goes home, or else the most that have a place. */
  function bestOfPile(source: string) {
    const moves = counts(source).flatMap((count) => bestMove(game, seat.piles(), source, count) ?? []);
    return moves.find((move) => move.includes("-f")) ?? moves[0];
  }

  function release() {
    if (!held) return;
    held = null;
    for (const name of ["held", "welcomes", "under"]) highlight(name);
  }

  return {
    held: () => held,
    loose,
    targets,
    release,

    /** The piles that some of this one's cards can go to. */
    places(source: string) {
      const moves = counts(source).flatMap((count) => movesFrom(rules, seat.piles(), source, count));
      return [...new Set(moves.map((move) => move.target))];
    },

    lift(source: string, count: number): boolean {
      if (!canLift(source, count)) return false;
      held = { source, count, pile: fingerprint(source) };
      highlight("held", topSprites(source, count));
      highlight("welcomes", targets().map(landing));
      return true;
    },

    /** @param whatFits Takes more or fewer of the run, if only that would be legal. */
    put(place: string, whatFits?: boolean) {
      if (!held) return;
      const { source, count } = held;
      release();
      const target = game.aim?.(seat.piles(), source, place) ?? place;
      if (source === place || source === target) return;
      const moves = [count, ...(whatFits ? counts(source) : [])].map((tried) =>
        moveText({ source, target, count: tried }),
      );
      seat.play(moves.find((move) => !refusal(move)) ?? nearMiss(moves) ?? moves[0]);
    },

    /**
     * Sends cards where a hint shows, or else to their best place, and says whether they went.
     * @param chosen How many cards.
     */
    send(source: string, chosen?: number) {
      const count = chosen ?? (loose(source) || 1);
      if (!canLift(source, count)) return false;
      // A stray tap must not bring a card down from its foundation.
      if (source[0] === "f" && !held && !markedFrom(source, 1)) {
        seat.refuse("drag_from_foundation");
        return false;
      }
      const move =
        markedFrom(source, chosen ?? 1) ??
        (chosen ? bestMove(game, seat.piles(), source, chosen) : bestOfPile(source));
      const everywhere = () => Object.keys(board.piles).map((target) => moveText({ source, target, count }));
      if (move) seat.play(move);
      else refuse(source, count, nearMiss(everywhere()));
      return Boolean(move);
    },

    /** After the table changes: lets go of cards that are no longer as they were picked up. */
    refresh() {
      if (held && (!seat.ready() || held.pile !== fingerprint(held.source))) release();
      else if (held) highlight("welcomes", targets().map(landing));
    },
  };
}
