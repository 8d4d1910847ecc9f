/** FreeCell. */
import { rankOf, sizeOf, topOf } from "../../table/cards.js";
import { grid, isShallow, row } from "../../table/layout.js";
import { FOUNDATIONS, foundations } from "../one-deck.js";
import { lesson } from "./lesson.js";
import { CELLS, COLUMNS, rules } from "./rules.js";

/** @typedef {import("../game.js").Declaration} Declaration */

/** @type {Declaration["layout"]} */
function layout(boxWidth, boxHeight) {
  const shallow = isShallow(boxWidth, boxHeight);
  // A gap parts the cells from the foundations.
  const gap = boxWidth > boxHeight ? 0.25 : 0.08;
  const { size, labelHeight, x, y, column } = grid(boxWidth, boxHeight, (shallow ? 10 : 8) + 2 * gap, 4.5);
  /** @type {(side: number, index: number) => import("../../table/layout.js").Spot} */
  const beside = (side, index) => ({
    x: x(shallow ? side * (9 + 2 * gap) : side * (4 + 2 * gap) + index),
    y: shallow ? y(index) : y(0) + labelHeight,
    labelled: !shallow && !index && labelHeight > 0,
  });
  return {
    ...size,
    eitherHand: true,
    spots: {
      ...row(CELLS, (index) => beside(0, index)),
      ...row(FOUNDATIONS, (index) => beside(1, index)),
      ...row(COLUMNS, (index) =>
        column(x(Number(shallow) + gap + index), shallow ? y(0) : y(1.1) + labelHeight),
      ),
    },
  };
}

/** An empty column is worth more than a cell, so a lone card takes the cell. @type {Declaration["worth"]} */
function worth(piles, { source, target, count }) {
  if (target[0] === "f") return 5;
  if (target[0] === "r") return source[0] === "r" ? 0 : 2;
  if (sizeOf(piles[target])) return 4;
  if (source[0] === "t" && sizeOf(piles[source]) === count) return 0;
  return rankOf(topOf(piles[source])) === 13 ? 3 : 1;
}

/** @type {NonNullable<Declaration["aim"]>} */
function aim(piles, source, target) {
  const taken = target[0] === "r" && source[0] === "t" && sizeOf(piles[target]);
  return (taken && CELLS.find((name) => !sizeOf(piles[name]))) || foundations.aim(piles, source, target);
}

/** @type {() => Declaration} */
export default () => ({
  ...foundations,
  rules,
  layout,
  worth,
  aim,
  keys: [
    ["columns", "12345678", COLUMNS],
    ["cells", "abcd", CELLS],
    ["foundations", "f", ["f1"]],
  ],
  lesson,
});
