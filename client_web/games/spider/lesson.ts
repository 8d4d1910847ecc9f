import type { Lesson } from "../game";

/** @param other A second suit, if the game has one. */
function lesson(other: string, first: Lesson["first"]): Lesson {
  const oneSuit = other === "S";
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
    first,
  };
}

export const LESSONS: Record<string, Lesson> = {
  spider1: lesson("S", { seed: "guide-433", move: "t1-t6" }),
  spider2: lesson("H", { seed: "guide-14", move: "t1-t3" }),
  spider4: lesson("D", { seed: "guide-433", move: "t1-t3" }),
};
