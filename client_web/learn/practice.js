/** A first move, tried on the real table with the start of a real deal. It needs no server. */
import { h } from "../dom.js";
import { createBoard } from "../table/board.js";
import { familyOf, parseMove, UNSEEN } from "../table/cards.js";
import { createHand } from "../table/hand.js";
import { listenToKeys } from "../table/keyboard.js";
import { listenToPointer } from "../table/pointer.js";
import { predict, refusalOf } from "../table/rules.js";
import { playSound } from "../table/sound.js";
import { describeMove } from "../table/words.js";
import { t } from "../text/text.js";

/** @typedef {import("../table/cards.js").Piles} Piles */

/** @type {(game: string, shown: string[]) => Piles} */
function openingTable(game, shown) {
  /** @type {(prefix: string, count: number, pile: (at: number) => import("../table/cards.js").Pile) => Piles} */
  const some = (prefix, count, pile) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [prefix + (at + 1), pile(at)]));
  if (familyOf(game) === "spider") {
    return {
      ...some("t", 10, (at) => ({ down: at < 4 ? 5 : 4, up: [shown[at]] })),
      ...some("f", 8, () => ({ down: 0, up: [] })),
      stock: { down: 50, up: [] },
    };
  }
  const fours = [..."trf"].map((prefix, line) =>
    some(prefix, 4, (at) => ({ down: 0, up: [shown[line * 4 + at]] })),
  );
  return Object.assign({ stock: { down: 92, up: [] }, waste: { down: 0, up: [] } }, ...fours);
}

/**
 * @param {HTMLElement} el
 * @param {string} game
 * @param {import("./lessons.js").FirstMove} first
 */
export function mountPractice(el, game, first) {
  const start = openingTable(game, first.shown.split(" "));
  let piles = start;
  const cloth = h("div", { class: "practice felt", "data-family": familyOf(game) });
  const prompt = h("p", { role: "status" });
  const again = h("button", { class: "button", type: "button", onclick: retry }, t("learn.try.again"));
  const href = `/?${new URLSearchParams({ game, seed: first.seed })}`;
  const play = h("a", { class: "button primary", href }, t("learn.try.play"));
  el.append(prompt, cloth, h("div", { class: "actions" }, play, again));

  const board = createBoard(cloth, { game });
  /** @type {import("../table/hand.js").Seat} */
  const seat = {
    game,
    piles: () => piles,
    ready: () => piles === start,
    refuse(reason) {
      prompt.textContent = t(`reason.${reason}`);
    },
    play(move) {
      if (move === "deal" || !seat.ready()) return ask();
      const refused = refusalOf(game, start, move);
      if (refused) return seat.refuse(refused);
      const { source, target } = parseMove(move);
      piles = predict(game, start, move);
      for (const pile of Object.values(piles)) if (pile.up[0] === UNSEEN) pile.up = [first.turned[source]];
      const asAsked = move === first.move || target[0] === "f";
      prompt.textContent = t(asAsked ? `learn.try.done.${familyOf(game)}` : "learn.try.other");
      playSound("card");
      show();
    },
  };
  const hand = createHand(board, seat);
  const keys = listenToKeys(board, hand, seat);
  listenToPointer(board, hand, seat);
  board.root.addEventListener("keydown", keys.press);
  board.root.setAttribute("aria-label", t("learn.try.title"));

  function show(animate = true) {
    hand.release();
    board.show(piles, { animate });
    hand.showHint(seat.ready() ? first.move : undefined);
    again.hidden = seat.ready();
  }

  function ask() {
    if (seat.ready()) prompt.textContent = t("learn.try.ask", { move: describeMove(start, first.move) });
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
