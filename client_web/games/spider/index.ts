/** Spider, with one, two or four suits. */

import { type CardMove, type Piles, rankOf, sizeOf, topOf } from "../cards";
import { easyWin } from "../easy-win";
import type { Declaration } from "../game";
import { grid, type Plan, row } from "../layout";
import { LESSONS } from "./lesson";
import { COLUMNS, FOUNDATIONS, loose, rulesFor } from "./rules";

function layout(boxWidth: number, boxHeight: number): Plan {
  // A wide box keeps its whole height for the columns.
  const wide = boxWidth > boxHeight * 1.25;
  const { size, x, y, column } = grid(boxWidth, boxHeight, wide ? 11.25 : 10, wide ? 3.4 : 4.6);
  const step = Math.min(size.height * 0.3, (boxHeight - y(2.6)) / 7);
  const stock = { counts: 10, y: y(0) };
  return {
    ...size,
    spots: {
      ...row(COLUMNS, (index) => column(x(index), y(wide ? 0 : 1.15))),
      stock: wide
        ? { ...stock, x: x(10.25), packets: [0, size.height * 0.08] }
        : { ...stock, x: x(9), packets: [-size.width * 0.19, 0] },
      ...row(FOUNDATIONS, (index) => ({
        x: x(wide ? 10.25 : index * 0.95),
        y: wide ? y(1.5) + index * step : y(0),
        look: "solid",
      })),
    },
  };
}

/** The length of the single-suit run that a move would make, or 0 if it joins none. */
const runMade = (piles: Piles, { source, target, count }: CardMove) =>
  topOf(piles[target])?.[1] === topOf(piles[source])[1] ? count + loose(piles, target) : 0;

/** In suit, build the longest run. Out of suit, bury the shortest. */
function worth(piles: Piles, move: CardMove) {
  if (!sizeOf(piles[move.target])) return Number(sizeOf(piles[move.source]) > move.count);
  const run = runMade(piles, move);
  return run ? 200 + run : 100 - loose(piles, move.target);
}

/** Cards that already lie on the next rank up gain only by making a longer run. */
function gain(piles: Piles, move: CardMove) {
  const { up } = piles[move.source];
  const placed = rankOf(up.at(-move.count - 1)) === rankOf(up.at(-move.count)) + 1;
  return placed && runMade(piles, move) <= loose(piles, move.source) ? 0 : worth(piles, move);
}

const SUITS: Record<string, string> = { spider1: "SSSSSSSS", spider2: "SHSHSHSH", spider4: "SHDCSHDC" };

export default (id: string): Declaration => {
  const rules = rulesFor(SUITS[id]);
  return {
    rules,
    layout,
    worth,
    gain,
    finish: easyWin(rules, gain),
    keys: [["columns", "1234567890", COLUMNS]],
    lesson: LESSONS[id],
  };
};
