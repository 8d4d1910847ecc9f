/** Picking cards up and putting them down, the same for a finger, a mouse and a keyboard. */
import { bestMove } from "./advice.js";
import { moveText, parseMove, UNSEEN } from "./cards.js";
import { movesFrom, refusalOf, rulesOf } from "./rules.js";
import { shake } from "./sprite.js";

/**
 * @typedef {object} Seat What the hand plays on.
 * @property {string} game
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
  /** @type {{source: string, count: number, pile: string} | null} */
  let held = null;

  const loose = (/** @type {string} */ name) => rulesOf(game).loose(seat.piles(), name);
  const fingerprint = (/** @type {string} */ name) => `${seat.piles()[name].down}${seat.piles()[name].up}`;
  /** @type {(name: string, count: number) => import("./sprite.js").Sprite[]} */
  const topSprites = (name, count) => board.piles[name].sprites.slice(-count);
  /** What stands for a pile as a place to land: its top card, or its empty slot. */
  const landing = (/** @type {string} */ name) => board.piles[name].sprites.at(-1) ?? board.piles[name];
  const targets = () =>
    held ? movesFrom(game, seat.piles(), held.source, held.count).map((move) => move.target) : [];

  /**
   * Moves a CSS class to these cards or slots.
   * @type {(name: string, things?: {el: HTMLElement}[]) => void}
   */
  function mark(name, things = []) {
    for (const el of board.root.querySelectorAll(`.${name}`)) el.classList.remove(name);
    for (const { el } of things) el.classList.add(name);
  }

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
    if (count > loose(source)) refuse(source, count, rulesOf(game).whyFixed(seat.piles(), source));
    return count <= loose(source);
  }

  function release() {
    held = null;
    for (const name of ["held", "welcomes", "under"]) mark(name);
  }

  return {
    held: () => held,
    loose,
    mark,
    topSprites,
    landing,
    targets,
    release,

    /** @type {(source: string, count: number) => boolean} */
    lift(source, count) {
      if (!canLift(source, count)) return false;
      held = { source, count, pile: fingerprint(source) };
      mark("held", topSprites(source, count));
      mark("welcomes", targets().map(landing));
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
      seat.play(moves.find((move) => !refusalOf(game, seat.piles(), move)) ?? moves[0]);
    },

    /**
     * Sends cards to their best place, and says whether they went.
     * @type {(source: string, count: number) => boolean}
     */
    send(source, count) {
      if (!canLift(source, count)) return false;
      const move = bestMove(game, seat.piles(), source, count);
      if (move) seat.play(moveText(move));
      else refuse(source, count, "no_place");
      return Boolean(move);
    },

    /** @param {string} [move] None clears the hint. */
    showHint(move) {
      const { source, target, count } = parseMove(move ?? "");
      mark("hinted", target ? topSprites(source, count) : []);
      mark("hinted-place", move ? [landing(target ?? "stock")] : []);
    },

    /** After the table changes: lets go of cards that are no longer as they were picked up. */
    refresh() {
      if (held && (!seat.ready() || held.pile !== fingerprint(held.source))) release();
      else if (held) mark("welcomes", targets().map(landing));
    },
  };
}
