/** Klondike's own text. */
export default {
  "reason.kings_only": "Only a king can go on an empty column.",
  "learn.goal.klondike1":
    "Klondike is the classic solitaire, with one deck. Turn up the hidden cards, and bring all 52 to the four foundations, each suit from its ace to its king.",
  "learn.goal.klondike3":
    "Klondike is the classic solitaire, with one deck. Turn up the hidden cards, and bring all 52 to the four foundations, each suit from its ace to its king.",
  "learn.rules.build":
    "In the columns, put a card on one a rank higher, of the other colour. Such a run moves as one, and the card that it uncovers turns up.",
  "learn.rules.home":
    "A foundation takes one suit, from the ace up. Once the stock is used up and no card is hidden, the rest fly home by themselves.",
  "learn.rules.gap": "An empty column takes only a king, or a run that starts with one.",
  "learn.rules.turn_one":
    "Tap the stock to turn a card onto the waste, and play it if it fits. Go through the stock as often as you like.",
  "learn.rules.turn_three":
    "Tap the stock to turn three cards. Only the top one can be played, and that frees the next. Go through the stock as often as you like.",
  "learn.try.done": "Well played: you built on the other colour and turned up a new card.",
  "learn.tips.turn_cards": "Turn up hidden cards first, starting with the column that has most.",
  "learn.tips.keep_a_king": "An empty column is no use until you have a king for it.",
  "learn.tips.not_too_soon":
    "Aces and twos can always go home. A higher card may still be needed to build on.",
  "learn.tips.shift_stock": "Playing one card from the waste changes which cards come up on the next pass.",
  "learn.score.start": "You start with 500 points. Each move costs one, and so does each tap on the stock.",
};
