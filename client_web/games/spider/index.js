/** Spider, with one, two or four suits. */
import { rankOf, sizeOf, topOf } from "../../table/cards.js";
import { grid, row } from "../../table/layout.js";
import { easyWin } from "../easy-win.js";
import { LESSONS } from "./lesson.js";
import { COLUMNS, FOUNDATIONS, rules } from "./rules.js";

/** @typedef {import("../game.js").Declaration} Declaration */

/** @type {Declaration["layout"]} */
function layout(boxWidth, boxHeight) {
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

/** The length of the single-suit run that a move would make, or 0 if it joins none. @type {Declaration["worth"]} */
const runMade = (piles, { source, target, count }) =>
  topOf(piles[target])?.[1] === topOf(piles[source])[1] ? count + rules.loose(piles, target) : 0;

/** In suit, build the longest run. Out of suit, bury the shortest. @type {Declaration["worth"]} */
function worth(piles, move) {
  if (!sizeOf(piles[move.target])) return Number(sizeOf(piles[move.source]) > move.count);
  const run = runMade(piles, move);
  return run ? 200 + run : 100 - rules.loose(piles, move.target);
}

/** Cards that already lie on the next rank up gain only by making a longer run. @type {Declaration["worth"]} */
function gain(piles, move) {
  const { up } = piles[move.source];
  const placed = rankOf(up.at(-move.count - 1)) === rankOf(up.at(-move.count)) + 1;
  return placed && runMade(piles, move) <= rules.loose(piles, move.source) ? 0 : worth(piles, move);
}

/** @type {(id: string) => Declaration} */
export default (id) => ({
  rules,
  layout,
  worth,
  finish: easyWin(rules, gain),
  keys: [["columns", "1234567890", COLUMNS]],
  lesson: LESSONS[id],
});
