/** Klondike, turning one card or three. */

import { type CardMove, cardsOf, type Piles, rankOf, sizeOf, topOf, UNSEEN } from "../cards";
import type { Declaration } from "../game";
import { grid, isShallow, row } from "../layout";
import { bestMove, predict } from "../moves";
import { FOUNDATIONS, foundations, homeOf } from "../one-deck";
import { LESSONS } from "./lesson";
import { COLUMNS, rulesFor } from "./rules";

const STOCK = { counts: 1, look: "turns-over" };

const layoutFor =
  (draw: number): Declaration["layout"] =>
  (boxWidth, boxHeight) => {
    if (isShallow(boxWidth, boxHeight)) {
      // Four foundations lie one above another, and in a small box their gaps take more of it.
      const down = Math.max(4.45, (4.2 * boxHeight) / (boxHeight - 22));
      const { size, x, y, column } = grid(boxWidth, boxHeight, 9.5, down);
      return {
        ...size,
        spots: {
          stock: { ...STOCK, x: x(8.5), y: y(0) },
          waste: { x: x(8.5), y: y(1.1), fan: { cards: draw, step: [0, size.height * 0.4] } },
          ...row(FOUNDATIONS, (index) => ({ x: x(0), y: y(index) })),
          ...row(COLUMNS, (index) => column(x(1.25 + index), y(0))),
        },
      };
    }
    // On a desk the stock is at the left, where players expect it. In the hand it is under the thumb.
    const desk = boxWidth > boxHeight;
    const { size, x, y, column } = grid(boxWidth, boxHeight, 7, 4.3);
    const [stock, waste, home] = desk ? [0, 1, 3] : [6, draw > 1 ? 4.1 : 5, 0];
    return {
      ...size,
      eitherHand: desk,
      spots: {
        stock: { ...STOCK, x: x(stock), y: y(0) },
        waste: { x: x(waste), y: y(0), fan: { cards: draw, step: [(x(1) - x(0)) * 0.46, 0] } },
        ...row(FOUNDATIONS, (index) => ({ x: x(home + index), y: y(0) })),
        ...row(COLUMNS, (index) => column(x(index), y(1.15))),
      },
    };
  };

function worth(piles: Piles, { source, target, count }: CardMove) {
  if (target[0] === "f") return 3;
  if (sizeOf(piles[target])) return 2;
  return Number(source[0] !== "t" || sizeOf(piles[source]) > count);
}

/** Between columns, only a whole run's move uncovers anything. */
function gain(piles: Piles, move: CardMove) {
  const { source, target, count } = move;
  const splitsRun = source[0] === "t" && target[0] === "t" && count < piles[source].up.length;
  return source[0] === "f" || splitsRun ? 0 : worth(piles, move);
}

/**
 * Once every card has been seen, it is enough to empty the stock. Where no card of it has a place, the
 * columns' lowest card goes home.
 */
const finishFor =
  (rules: Declaration["rules"]): Declaration["finish"] =>
  (start) => {
    const supply = (piles: Piles) => [...cardsOf(piles.stock), ...cardsOf(piles.waste)];
    if (COLUMNS.some((name) => start[name].down) || supply(start).includes(UNSEEN)) return null;

    function fromStock(piles: Piles, deals: number): string[] | undefined {
      const move = bestMove({ rules, worth }, piles, "waste", 1);
      if (move) return [move];
      const rest = deals > 0 ? fromStock(predict(rules, piles, "deal"), deals - 1) : undefined;
      return rest && ["deal", ...rest];
    }

    const fromColumn = (piles: Piles): string[] | undefined =>
      COLUMNS.map((name) => ({ name, card: topOf(piles[name]) }))
        .filter(({ card }) => card && rankOf(card) === sizeOf(piles[homeOf(card)]) + 1)
        .sort((a, b) => rankOf(a.card) - rankOf(b.card))
        .map(({ name, card }) => [`${name}-${homeOf(card)}`])[0];

    const line = [];
    for (let piles = start; supply(piles).length; ) {
      const moves = fromStock(piles, supply(piles).length + 1) ?? fromColumn(piles);
      if (!moves) return null;
      line.push(...moves);
      piles = moves.reduce((before, move) => predict(rules, before, move), piles);
    }
    return line;
  };

export default (id: string): Declaration => {
  const draw = Number(id.at(-1));
  const rules = rulesFor(draw);
  return {
    ...foundations,
    rules,
    layout: layoutFor(draw),
    worth,
    gain,
    sign: (name, pile) => (name[0] === "t" && !sizeOf(pile) ? "K" : foundations.sign(name, pile)),
    finish: finishFor(rules),
    keys: [
      ["columns", "1234567", COLUMNS],
      ["waste", "w", ["waste"]],
      ["foundations", "f", ["f1"]],
    ],
    lesson: LESSONS[id],
  };
};
