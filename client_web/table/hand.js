/** Picking cards up and putting them down, the same for a finger, a mouse and a keyboard. */
import { moveText, UNSEEN } from "./cards.js";
import { bestMove, movesFrom, refusalOf } from "./rules.js";
import { shake } from "./sprite.js";

/**
 * @typedef {object} Seat What the hand plays on.
 * @property {import("../games/game.js").Game} game
 * @property {() => import("./cards.js").Piles} piles
 * @property {() => boolean} ready
 * @property {(move: string) => void} play
 * @property {(reason: string) => void} refuse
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
  const fingerprint = (/** @type {string} */ name) => `${seat.piles()[name].down}${seat.piles()[name].up}`;
  const targets = () =>
    held ? movesFrom(rules, seat.piles(), held.source, held.count).map((move) => move.target) : [];

  /** @type {(source: string, count: number, reason: string) => void} */
  function refuse(source, count, reason) {
    topSprites(source, count).forEach(shake);
    seat.refuse(reason);
  }

  /**
   * Whether these cards can be picked up. If not, says why.
   * @type {(source: string, count: number) => boolean}
   */
  function canLift(source, count) {
    const { up } = seat.piles()[source];
    if (!seat.ready() || count < 1 || count > up.length || up.includes(UNSEEN)) return false;
    if (count <= loose(source)) return true;
    // The rules object to the cards before they look at the column that they would go to.
    const anywhere = moveText({ source, target: source === "t1" ? "t2" : "t1", count });
    refuse(source, count, String(refusalOf(rules, seat.piles(), anywhere)));
    return false;
  }

  function release() {
    held = null;
    for (const name of ["held", "welcomes", "under"]) highlight(name);
  }

  return {
    held: () => held,
    loose,
    targets,
    release,

    /** @type {(source: string, count: number) => boolean} */
    lift(source, count) {
      if (!canLift(source, count)) return false;
      held = { source, count, pile: fingerprint(source) };
      highlight("held", topSprites(source, count));
      highlight("welcomes", targets().map(landing));
      return true;
    },

    /**
     * @param {string} target
     * @param {boolean} [whatFits] Takes more or fewer of the run, if only that would be legal.
     */
    put(target, whatFits) {
      if (!held) return;
      const { source, count } = held;
      release();
      if (target === source) return;
      const others = Array.from({ length: whatFits ? loose(source) : 0 }, (_, index) => index + 1);
      const moves = [count, ...others].map((tried) => moveText({ source, target, count: tried }));
      seat.play(moves.find((move) => !refusalOf(rules, seat.piles(), move)) ?? moves[0]);
    },

    /**
     * Sends cards to their best place, and says whether they went.
     * @type {(source: string, count: number) => boolean}
     */
    send(source, count) {
      if (!canLift(source, count)) return false;
      const move = bestMove(game, seat.piles(), source, count);
      if (move) seat.play(move);
      else refuse(source, count, "no_place");
      return Boolean(move);
    },

    /** After the table changes: lets go of cards that are no longer as they were picked up. */
    refresh() {
      if (held && (!seat.ready() || held.pile !== fingerprint(held.source))) release();
      else if (held) highlight("welcomes", targets().map(landing));
    },
  };
}
