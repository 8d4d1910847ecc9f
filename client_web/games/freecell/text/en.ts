/** FreeCell's own text. */
export default {
  "pile.r": "cell {number}",
  "keys.cells": "Pick up from a cell, or put down in it",
  "reason.run_too_long": {
    one: "Only {count} card can move there now. Empty a cell or a column to move more.",
    other: "Only {count} cards can move there now. Empty a cell or a column to move more.",
  },
  "reason.cell_full": "A cell holds only one card.",
  "reason.no_stock": "This game has no stock to deal from.",
  "learn.goal.freecell":
    "In FreeCell all 52 cards lie face up, and nearly every deal can be won. Bring them to the four foundations, each suit from its ace to its king.",
  "learn.rules.build":
    "In the columns, put a card on one a rank higher, of the other colour. An empty column takes any card.",
  "learn.rules.cell": "Each of the four cells holds any one card, until you find it a place.",
  "learn.rules.run":
    "A run moves as one if there is room: one card, and one more for each empty cell. Each other empty column doubles that.",
  "learn.rules.home":
    "A foundation takes one suit, from the ace up, and never gives a card back. Cards that you no longer need fly there by themselves.",
  "learn.try.done": "Well played: you uncovered an ace, and it went home by itself.",
  "learn.tips.look_first": "Look before you move: find the aces and twos, and plan how to reach them.",
  "learn.tips.spare_cells": "Put a card in a cell only when you know how it will come out.",
  "learn.tips.empty_column": "An empty column is worth more than a cell. Work towards one early.",
  "learn.score.start":
    "You start with 500 points. Each move costs one, however many cards it takes. Cards that fly home are free.",
  "learn.controls.tap": "Tap a card to send it home, to a column or to a cell.",
  "label.r": "Cells",
  "label.f": "Foundations",
};
