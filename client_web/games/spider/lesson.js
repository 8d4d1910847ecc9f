import { row } from "../../table/layout.js";
import { COLUMNS } from "./rules.js";

/** @typedef {import("../../learn/learn.js").Lesson} Lesson */

/**
 * @param {string} other A second suit, if the game has one.
 * @param {string} shown The first move's face-up cards.
 * @param {Omit<Lesson["first"], "table">} first
 * @returns {Lesson}
 */
function lesson(other, shown, first) {
  const oneSuit = other === "S";
  const columns = row(COLUMNS, (at) => "# ".repeat(at < 4 ? 5 : 4) + shown.split(" ")[at]);
  return {
    goal: "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS",
    rules: {
      build: { t1: `# 6${other}*`, t2: "# 7S yes", t3: "# 9S no" },
      [oneSuit ? "run" : "suited_run"]: {
        t1: "9S* 8S* 7S* yes",
        t2: oneSuit ? "9S 8S 5S no" : `9S 8${other} 7S no`,
      },
      gap: { t1: `# K${other}*`, t2: "yes", t3: "# AS no" },
      deal: { stock: "# ".repeat(30), t1: `# QS 4${other}`, t2: `# 5${other} JS` },
    },
    tips: ["suit_and_turn", "sort", "before_deal", oneSuit ? "stay_on_one" : "start_on_one"],
    first: { ...first, table: { ...columns, stock: "# ".repeat(50) } },
  };
}

/** @type {Record<string, Lesson>} */
export const LESSONS = {
  spider1: lesson("S", "9S 7S 7S 9S 8S TS 8S JS 6S TS", {
    seed: "guide-433",
    turned: { t1: "JS", t2: "AS", t3: "2S", t4: "7S", t5: "8S", t6: "9S", t7: "KS", t9: "KS", t10: "7S" },
    move: "t1-t6",
  }),
  spider2: lesson("H", "QS 5S KS TS QH 7H 7H 9H 3S 2H", {
    seed: "guide-14",
    turned: { t1: "8S", t5: "6S", t8: "5S", t10: "3H" },
    move: "t1-t3",
  }),
  spider4: lesson("D", "AS 5S 2S TD KD JC KD 6H 8D 3C", {
    seed: "guide-433",
    turned: { t1: "AH", t2: "TH", t3: "8H", t4: "AC" },
    move: "t1-t3",
  }),
};
