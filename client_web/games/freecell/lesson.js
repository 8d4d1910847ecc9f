/** @type {import("../../learn/learn.js").Lesson} */
export const lesson = {
  goal: "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS",
  rules: {
    build: { t1: "QC 6H*", t2: "3D 7S yes", t3: "KS 7D no" },
    cell: { t1: "AD 9C*", r1: "yes", r2: "JH no" },
    run: { t1: "9S* 8H* 7C*", r1: "", r2: "" },
    home: { t1: "8C 2H*", f2: "AH yes", f3: "AD no" },
  },
  tips: ["look_first", "spare_cells", "empty_column"],
  first: {
    seed: "32",
    table: {
      t1: "TS 4D KC QS 7S 7D JS",
      t2: "5H TH JD QH 5C 2D 2C",
      t3: "5D 8C 4H 2H JH 6S 9D",
      t4: "9C 8S 3S TD 4C 5S 7H",
      t5: "3D KH QD 8D AS TC",
      t6: "9S 4S KD 2S 6D 6H",
      t7: "AC 7C 6C KS 3H QC",
      t8: "3C JC AD 8H AH 9H",
    },
    turned: {},
    move: "t8-t5",
  },
};
