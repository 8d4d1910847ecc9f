/**
 * What "How to play" shows for each game.
 *
 * A picture maps piles to their cards, bottom first: "#" is a face-down card, a star marks a card in
 * hand, and a last "yes" or "no" says whether the move is allowed.
 *
 * A first move is the start of a real deal: the cards on show, and for each column that can be
 * played from, the card that doing so turns up.
 *
 * @typedef {Record<string, string>} Picture
 * @typedef {{seed: string, shown: string, turned: Record<string, string>, move: string}} FirstMove
 * @typedef {{goal: string[], rules: Record<string, Picture>, tips: string[], first: FirstMove}} Lesson
 */

/** @type {(other: string, first: FirstMove) => Lesson} `other` is a second suit, if the game has one. */
function spider(other, first) {
  const oneSuit = other === "S";
  return {
    goal: [..."KQJT98765432A"].map((rank) => `${rank}S`),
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

/** @type {Record<string, Lesson>} */
export const LESSONS = {
  spider1: spider("S", {
    seed: "guide-433",
    shown: "9S 7S 7S 9S 8S TS 8S JS 6S TS",
    turned: { t1: "JS", t2: "AS", t3: "2S", t4: "7S", t5: "8S", t6: "9S", t7: "KS", t9: "KS", t10: "7S" },
    move: "t1-t6",
  }),
  spider2: spider("H", {
    seed: "guide-14",
    shown: "QS 5S KS TS QH 7H 7H 9H 3S 2H",
    turned: { t1: "8S", t5: "6S", t8: "5S", t10: "3H" },
    move: "t1-t3",
  }),
  spider4: spider("D", {
    seed: "guide-433",
    shown: "AS 5S 2S TD KD JC KD 6H 8D 3C",
    turned: { t1: "AH", t2: "TH", t3: "8H", t4: "AC" },
    move: "t1-t3",
  }),
  "shady-lanes": {
    goal: "AS 2H 3C 4D 5S 6D 7C 8H 9S TH JC QD KS".split(" "),
    rules: {
      foundation: { t1: "2H*", f1: "AS yes", f2: "AD no" },
      lane: { t1: "6H*", t2: "8C 7D yes", t3: "9S no" },
      reserve: { r1: "QD", t1: "" },
      stock: { stock: "# ".repeat(30), waste: "4C" },
    },
    tips: ["empty_lanes", "short_lanes", "plan_pass"],
    first: {
      seed: "guide-16",
      shown: "7C TS 3D 2H 8D 8D KS TD AS AH AD AC",
      turned: { t4: "KH" },
      move: "t4-f1",
    },
  },
};
