/** FreeCell. */

import { type CardMove, type Piles, rankOf, sizeOf, topOf } from "../cards";
import type { Declaration } from "../game";
import { grid, isShallow, type Plan, row, type Spot } from "../layout";
import { FOUNDATIONS, foundations } from "../one-deck";
import { lesson } from "./lesson";
import { CELLS, COLUMNS, rules } from "./rules";

function layout(boxWidth: number, boxHeight: number): Plan {
  const shallow = isShallow(boxWidth, boxHeight);
  // A gap parts the cells from the foundations.
  const gap = boxWidth > boxHeight ? 0.25 : 0.08;
  const { size, labelHeight, x, y, column } = grid(boxWidth, boxHeight, (shallow ? 10 : 8) + 2 * gap, 4.5);
  const beside = (side: number, index: number): Spot => ({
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

/** An empty column is worth more than a cell, so a lone card takes the cell. */
function worth(piles: Piles, { source, target, count }: CardMove) {
  if (target[0] === "f") return 5;
  if (target[0] === "r") return source[0] === "r" ? 0 : 2;
  if (sizeOf(piles[target])) return 4;
  if (source[0] === "t" && sizeOf(piles[source]) === count) return 0;
  return rankOf(topOf(piles[source])) === 13 ? 3 : 1;
}

/** Cards that already lie on the next rank up gain nothing in another column. */
function gain(piles: Piles, move: CardMove) {
  const placed = move.count < rules.loose(piles, move.source);
  return placed && move.target[0] === "t" ? 0 : worth(piles, move);
}

function aim(piles: Piles, source: string, target: string) {
  const taken = target[0] === "r" && source[0] === "t" && sizeOf(piles[target]);
  return (taken && CELLS.find((name) => !sizeOf(piles[name]))) || foundations.aim(piles, source, target);
}

export default (): Declaration => ({
  ...foundations,
  rules,
  layout,
  worth,
  gain,
  aim,
  keys: [
    ["columns", "12345678", COLUMNS],
    ["cells", "abcd", CELLS],
    ["foundations", "f", ["f1"]],
  ],
  lesson,
});
