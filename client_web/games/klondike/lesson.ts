import type { Lesson } from "../game";

const lesson = (stockRule: Lesson["rules"], tip: string, first: Lesson["first"]): Lesson => ({
  goal: "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH",
  rules: {
    build: { t1: "# 6H* 5C*", t2: "# 7S yes", t3: "# 7D no" },
    home: { t1: "# 2H*", f2: "AH yes", f3: "AD no" },
    gap: { t1: "# KS* yes", t2: "", t3: "# QD no" },
    ...stockRule,
  },
  tips: ["turn_cards", "keep_a_king", tip],
  first,
});

const TURN_ONE = { turn_one: { stock: "# # #", waste: "4C" } };
const TURN_THREE = { turn_three: { stock: "# # #", waste: "9D JS 4C*" } };

export const LESSONS: Record<string, Lesson> = {
  klondike1: lesson(TURN_ONE, "not_too_soon", { seed: "guide-47", move: "t5-t3" }),
  klondike3: lesson(TURN_THREE, "shift_stock", { seed: "guide-12", move: "t3-t1" }),
};
