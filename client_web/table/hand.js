/** Picking cards up and putting them down, the same for a finger, a mouse and a keyboard. */
import { moveText, parseMove, UNSEEN } from "./cards.js";
import { bestMove, movesFrom, refusalOf } from "./rules.js";
import { shake } from "./sprite.js";

/**
 * @typedef {object} Seat What the hand plays on.
 * @property {import("../games/game.js").Game} game
 * @property {() => import("./cards.js").Piles} piles
 * @property {() => boolean} ready
 * @property {() => string | null} marked The move that the table points out.
 * @property {(move: string) => void} play
 * @property {(reason: string, move?: string) => void} refuse
 *
 * @typedef {ReturnType<typeof createHand>} Hand
 */

/**
 * @param {import("./board.js").Board} board
 * @param {Seat} seat
 */
export function createHand(board, seat) {
  const { game } = seat;
  const { rules } = game;
  const { topSprites, landing, highlight } = board;
  /** @type {{source: string, count: number, pile: string} | null} */
  let held = null;

  const loose = (/** @type {string} */ name) => rules.loose(seat.piles(), name);
  /** Each number of cards that can be picked up from a pile, the largest first. */
  const counts = (/** @type {string} */ name) =>
    Array.from({ length: loose(name) }, (_, at) => at + 1).reverse();
  const fingerprint = (/** @type {string} */ name) => `${seat.piles()[name].down}${seat.piles()[name].up}`;
  const refusal = (/** @type {string} */ move) => refusalOf(rules, seat.piles(), move);
  /** Of moves that are refused, this one is worth explaining: it fits, but takes too many cards. */
  const nearMiss = (/** @type {string[]} */ moves) => moves.find((move) => refusal(move) === "run_too_long");
  const targets = () =>
    held ? movesFrom(rules, seat.piles(), held.source, held.count).map((move) => move.target) : [];

  /** @type {(source: string, count: number, move?: string) => void} */
  function refuse(source, count, move) {
    topSprites(source, count).forEach(shake);
    seat.refuse((move && refusal(move)) ?? "no_place", move);
  }

  /**
   * Whether these cards can be picked up. If not, says why.
   * @type {(source: string, count: number) => boolean}
   */
  function canLift(source, count) {
    const { up } = seat.piles()[source];
    if (!seat.ready() || count < 1 || count > up.length || up.at(-1) === UNSEEN) return false;
    if (count <= loose(source)) return true;
    // The rules object to the cards before they look at the column that they would go to.
    refuse(source, count, moveText({ source, target: source === "t1" ? "t2" : "t1", count }));
    return false;
  }

  /** The marked move, if it takes at least this many cards from this pile. */
  function markedFrom(/** @type {string} */ source, /** @type {number} */ count) {
    const move = seat.marked();
    return move && parseMove(move).source === source && parseMove(move).count >= count ? move : undefined;
  }

  /** For a pile with no cards chosen: its top card if that goes home, or else the most that have a place. */
  function bestOfPile(/** @type {string} */ source) {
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
    places(/** @type {string} */ source) {
      const moves = counts(source).flatMap((count) => movesFrom(rules, seat.piles(), source, count));
      return [...new Set(moves.map((move) => move.target))];
    },

    /** @type {(source: string, count: number) => boolean} */
    lift(source, count) {
      if (!canLift(source, count)) return false;
      held = { source, count, pile: fingerprint(source) };
      highlight("held", topSprites(source, count));
      highlight("welcomes", targets().map(landing));
      return true;
    },

    /**
     * @param {string} place
     * @param {boolean} [whatFits] Takes more or fewer of the run, if only that would be legal.
     */
    put(place, whatFits) {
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
     * @param {string} source
     * @param {number} [chosen] How many cards.
     */
    send(source, chosen) {
      const count = chosen ?? (loose(source) || 1);
      if (!canLift(source, count)) return false;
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
