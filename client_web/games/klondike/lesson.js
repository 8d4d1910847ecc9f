import { row } from "../../table/layout.js";
import { COLUMNS } from "./rules.js";

/** @typedef {import("../../learn/learn.js").Lesson} Lesson */

/**
 * @param {Lesson["rules"]} stockRule
 * @param {string} tip
 * @param {string} shown The first move's face-up cards.
 * @param {Omit<Lesson["first"], "table">} first
 * @returns {Lesson}
 */
const lesson = (stockRule, tip, shown, first) => ({
  goal: "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH",
  rules: {
    build: { t1: "# 6H* 5C*", t2: "# 7S yes", t3: "# 7D no" },
    home: { t1: "# 2H*", f2: "AH yes", f3: "AD no" },
    gap: { t1: "# KS* yes", t2: "", t3: "# QD no" },
    ...stockRule,
  },
  tips: ["turn_cards", "keep_a_king", tip],
  first: {
    ...first,
    table: { ...row(COLUMNS, (at) => "# ".repeat(at) + shown.split(" ")[at]), stock: "# ".repeat(24) },
  },
});

/** @type {Record<string, Lesson>} */
export const LESSONS = {
  klondike1: lesson({ turn_one: { stock: "# # #", waste: "4C" } }, "not_too_soon", "TC 6D 3C AS 2H 9H 3H", {
    seed: "guide-47",
    turned: { t4: "5H", t5: "4D", t6: "QC" },
    move: "t5-t3",
  }),
  klondike3: lesson(
    { turn_three: { stock: "# # #", waste: "9D JS 4C*" } },
    "shift_stock",
    "JH 8S TC AH 8H AS 9C",
    {
      seed: "guide-12",
      turned: { t3: "KD", t4: "2H", t5: "5S", t6: "JS" },
      move: "t3-t1",
    },
  ),
};
