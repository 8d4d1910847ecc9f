/** A first move, tried on the real table with the start of a real deal. It needs no server. */
import { h } from "../dom.js";
import { createBoard } from "../table/board.js";
import { parseMove, UNSEEN } from "../table/cards.js";
import { createHand } from "../table/hand.js";
import { listenToKeys } from "../table/keyboard.js";
import { listenToPointer } from "../table/pointer.js";
import { predict, refusalOf } from "../table/rules.js";
import { playSound } from "../table/sound.js";
import { describeMove, describeRefusal, gameText } from "../table/words.js";
import { t } from "../text/text.js";
import { pileFrom } from "./pictures.js";

/**
 * @param {HTMLElement} el
 * @param {import("../games/game.js").Game} game
 */
export function mountPractice(el, game) {
  const { first } = game.lesson;
  const cloth = h("div", { class: "practice felt" });
  const prompt = h("p", { role: "status" });
  const again = h("button", { class: "button", type: "button", onclick: retry }, t("learn.try.again"));
  const href = `/?${new URLSearchParams({ game: game.id, seed: first.seed })}`;
  const play = h("a", { class: "button primary", href }, t("learn.try.play"));
  el.append(prompt, cloth, h("div", { class: "actions" }, play, again));

  const board = createBoard(cloth, { game });
  const start = Object.fromEntries(
    Object.keys(board.piles).map((name) => [name, pileFrom(first.table[name])]),
  );
  let piles = start;
  /** @type {import("../table/hand.js").Seat} */
  const seat = {
    game,
    piles: () => piles,
    ready: () => piles === start,
    marked: () => first.move,
    refuse(reason, move) {
      prompt.textContent = describeRefusal(game, { reason, message: "" }, piles, move);
    },
    play(move) {
      if (move === "deal" || !seat.ready()) return ask();
      const refused = refusalOf(game.rules, start, move);
      if (refused) return seat.refuse(refused, move);
      const { source } = parseMove(move);
      piles = predict(game.rules, start, move);
      for (const pile of Object.values(piles)) if (pile.up[0] === UNSEEN) pile.up = [first.turned[source]];
      // Two foundations may take the same card.
      const asAsked = move.replace(/-f\d/, "") === first.move.replace(/-f\d/, "");
      prompt.textContent = gameText(game, asAsked ? "learn.try.done" : "learn.try.other");
      playSound("card");
      show();
    },
  };
  const hand = createHand(board, seat);
  const keys = listenToKeys(board, hand, seat);
  listenToPointer(board, hand, seat, { scrolls: true });
  board.root.addEventListener("keydown", keys.press);
  board.root.setAttribute("aria-label", t("learn.try.title"));

  function show(animate = true) {
    hand.release();
    board.show(piles, { animate });
    board.mark(seat.ready() ? first.move : null);
    again.hidden = seat.ready();
  }

  function ask() {
    if (seat.ready())
      prompt.textContent = t("learn.try.ask", { move: describeMove(game, start, first.move) });
  }

  function retry() {
    piles = start;
    keys.focus();
    show();
    ask();
  }

  show(false);
  ask();
  return board;
}
