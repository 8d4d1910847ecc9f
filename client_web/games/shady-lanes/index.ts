/** Shady Lanes, a Russian two-deck patience. */

import { type CardMove, isRed, type Pile, type Piles, RANKS, rankOf, sizeOf, topOf } from "../cards";
import { easyWin } from "../easy-win";
import type { Declaration } from "../game";
import { grid, type Plan, row } from "../layout";
import { lesson } from "./lesson";
import { COLUMNS, FOUNDATIONS, FULL_FOUNDATION, RESERVES, reserveOf, rules } from "./rules";

function layout(boxWidth: number, boxHeight: number): Plan {
  const wide = boxWidth > boxHeight * 1.15;
  const { size, labelHeight, x, y, column } = grid(boxWidth, boxHeight, wide ? 7.7 : 5.2, wide ? 3.7 : 5.2);
  const labelled = labelHeight > 0;
  const line = (at: number) => y(at * 1.08) + (at + 1) * labelHeight;
  const [lanes, top, supply] = wide ? [2.35, 0, 6.7] : [0, 1, 4.2];
  return {
    ...size,
    spots: {
      ...row(COLUMNS, (index) => ({
        ...column(x(lanes + index), line(top + 1)),
        labelled: labelled && !index,
      })),
      waste: { x: x(supply), y: line(top + 1), labelled },
      stock: { x: x(supply), y: line(top), counts: 1, look: "turns-over", labelled },
      ...row(FOUNDATIONS, (index) => ({
        x: x(wide ? index % 2 : index),
        y: line(Number(wide && index > 1)),
        labelled: labelled && !index,
      })),
      ...row(RESERVES, (index) => ({
        x: x(lanes + index),
        y: line(top),
        look: "feeds-below",
        labelled: labelled && !index,
      })),
    },
  };
}

function sign(name: string, pile: Pile) {
  if (name[0] !== "f" || sizeOf(pile) === FULL_FOUNDATION) return;
  return RANKS[rankOf(topOf(pile)) % 13] + (isRed(topOf(pile)) ? "SC" : "HD");
}

function worth(piles: Piles, { source, target }: CardMove) {
  if (target[0] === "f") return 300 - sizeOf(piles[target]);
  if (sizeOf(piles[target])) return 100;
  // A lone card that leaves brings down its reserve.
  return Number(source === "waste" || sizeOf(piles[source]) + sizeOf(piles[reserveOf(source)]) > 1);
}

function gain(piles: Piles, move: CardMove) {
  const { up } = piles[move.source];
  return move.target[0] === "t" && rankOf(up.at(-2)) === rankOf(up.at(-1)) + 1 ? 0 : worth(piles, move);
}

export default (): Declaration => ({
  rules,
  layout,
  worth,
  gain,
  sign,
  finish: easyWin(rules, gain),
  searches: true,
  keys: [
    ["columns", "1234", COLUMNS],
    ["foundations", "5678", FOUNDATIONS],
    ["waste", "w", ["waste"]],
  ],
  lesson,
});
