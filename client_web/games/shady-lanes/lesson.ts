import type { Lesson } from "../game";

export const lesson: Lesson = {
  goal: "AS 2H 3C 4D 5S 6D 7C 8H 9S TH JC QD KS",
  rules: {
    foundation: { t1: "2H*", f1: "AS yes", f2: "AD no" },
    lane: { t1: "6H*", t2: "8C 7D yes", t3: "9S no" },
    reserve: { r1: "QD", t1: "" },
    stock: { stock: "# ".repeat(30), waste: "4C" },
  },
  tips: ["empty_lanes", "short_lanes", "plan_pass"],
  first: { seed: "guide-16", move: "t4-f1" },
};
