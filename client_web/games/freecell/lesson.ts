import type { Lesson } from "../game";
export const lesson: Lesson = {
  goal: "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS",
  rules: {
    build: { t1: "QC 6H*", t2: "3D 7S yes", t3: "KS 7D no" },
    cell: { t1: "AD 9C*", r1: "yes", r2: "JH no" },
    run: { t1: "9S* 8H* 7C*", r1: "", r2: "" },
    home: { t1: "8C 2H*", f2: "AH yes", f3: "AD no" },
  },
  tips: ["look_first", "spare_cells", "empty_column"],
  first: { seed: "32", move: "t8-t5" },
};
