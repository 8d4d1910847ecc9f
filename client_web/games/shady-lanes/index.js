/** Shady Lanes, a Russian two-deck patience. */
import { rankOf, sizeOf } from "../../table/cards.js";
import { grid, row } from "../../table/layout.js";
import { easyWin } from "../easy-win.js";
import { lesson } from "./lesson.js";
import { COLUMNS, FOUNDATIONS, RESERVES, rules } from "./rules.js";

/** @typedef {import("../game.js").Declaration} Declaration */

/** @type {Declaration["layout"]} */
function layout(boxWidth, boxHeight) {
  const wide = boxWidth > boxHeight * 1.15;
  const { size, x, y, column } = grid(boxWidth, boxHeight, wide ? 7.7 : 5.2, wide ? 3.6 : 5);
  const [lanes, reserves, supply] = wide ? [2.35, 0, 6.7] : [0, 1.15, 4.2];
  return {
    ...size,
    spots: {
      ...row(COLUMNS, (index) => column(x(lanes + index), y(reserves + 1.12))),
      waste: { x: x(supply), y: y(reserves + 1.12) },
      stock: { x: x(supply), y: y(reserves), counts: 1, look: "turns-over" },
      ...row(FOUNDATIONS, (index) => ({
        x: x(wide ? index % 2 : index),
        y: y(wide && index > 1 ? 1.12 : 0),
        counts: 1,
      })),
      ...row(RESERVES, (index) => ({ x: x(lanes + index), y: y(reserves), look: "feeds-below" })),
    },
  };
}

/** @type {Declaration["worth"]} */
function worth(piles, { source, target }) {
  if (target[0] === "f") return 300 - sizeOf(piles[target]);
  if (sizeOf(piles[target])) return 100;
  return Number(source === "waste" || sizeOf(piles[source]) > 1);
}

/** @type {Declaration["worth"]} */
function gain(piles, move) {
  const { up } = piles[move.source];
  return move.target[0] === "t" && rankOf(up.at(-2)) === rankOf(up.at(-1)) + 1 ? 0 : worth(piles, move);
}

/** @type {() => Declaration} */
export default () => ({
  rules,
  layout,
  worth,
  finish: easyWin(rules, gain),
  searches: true,
  keys: [
    ["columns", "1234", COLUMNS],
    ["foundations", "5678", FOUNDATIONS],
    ["waste", "w", ["waste"]],
  ],
  lesson,
});
