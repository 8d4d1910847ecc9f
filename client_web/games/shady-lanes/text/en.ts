/** Shady Lanes' own text. */
export default {
  "pile.r": "reserve {number}",
  "reason.one_card_only": "Cards move one at a time in this game.",
  "reason.from_reserve": "A reserve card moves by itself, when its column empties.",
  "reason.foundation_full": "That foundation is full.",
  "reason.foundation_rank": "A foundation takes the next rank up, and an ace after a king.",
  "reason.foundation_colour": "A foundation takes red and black cards in turn.",
  "learn.goal.shady-lanes":
    "Shady Lanes is played with two decks. Bring all 104 cards to the four foundations. Each climbs from its ace to a king and then does so again, red and black in turn.",
  "learn.rules.foundation":
    "A foundation takes the next rank up, in the other colour. An ace follows its first king. Cards never come back from it.",
  "learn.rules.lane":
    "In the four columns, put a card on one a rank higher, of any colour. Cards move one at a time, and nothing goes on an ace.",
  "learn.rules.reserve":
    "When a column empties, its reserve card drops into it for free, and the stock refills the reserve. A reserve card moves in no other way.",
  "learn.rules.stock":
    "Deal turns one card onto the waste, whose top card can be played. Go through the stock as often as you like. Search deals up to the next card that fits, at a move a card.",
  "learn.try.done": "Well played: the two is home, and the reserve has filled its column.",
  "learn.tips.empty_lanes": "Empty a column whenever you can: it brings out a new card for free.",
  "learn.tips.short_lanes":
    "Park cards in a column in the order that a foundation will want them, red and black in turn.",
  "learn.tips.plan_pass": "Every card dealt costs a point, so play all that you can before you search.",
  "learn.score.start": "You start with 1,000 points. Each move costs one, and so does each card dealt.",
  "label.f": "Foundations",
  "label.r": "Reserves",
  "label.t": "Columns",
  "label.stock": "Stock",
  "label.waste": "Waste",
};
