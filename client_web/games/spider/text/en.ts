/** Spider's own text. */
export default {
  "pile.deals": { one: "{count} deal", other: "{count} deals" },
  "reason.columns_only": "Cards only move between columns. A finished run leaves by itself.",
  "reason.not_a_run": "Cards move together only if they are of one suit and go down by one.",
  "reason.empty_column": "Put a card in every empty column before you deal.",
  "reason.too_few_cards": "Too few cards are left to fill every column, so you cannot deal. Only undo helps.",
  "reason.stock_empty": "The stock has no cards left to deal.",
  "learn.goal.spider1":
    "Spider is played with 104 cards, here all spades. Arrange them into runs of one suit, from the king down to the ace. A finished run leaves the table by itself, and eight of them win.",
  "learn.goal.spider2":
    "Spider is played with 104 cards, here spades and hearts. Arrange them into runs of one suit, from the king down to the ace. A finished run leaves the table by itself, and eight of them win.",
  "learn.goal.spider4":
    "Spider is played with 104 cards, here in all four suits. Arrange them into runs of one suit, from the king down to the ace. A finished run leaves the table by itself, and eight of them win.",
  "learn.rules.build":
    "Put a card on any card one rank higher, whatever its suit. A face-down card turns up as soon as you uncover it.",
  "learn.rules.run":
    "Cards that go down one by one make a run, and move together. Dim cards cannot move yet.",
  "learn.rules.suited_run":
    "Cards move together only if they go down one by one in a single suit. Dim cards cannot move yet.",
  "learn.rules.gap":
    "An empty column takes any card or run, and is the only place for a king. Nothing goes on an ace.",
  "learn.rules.deal":
    "Out of moves? Deal: each column gets one more card. There are five deals, and no column may be empty when you take one.",
  "learn.try.done": "Well played: you built in suit and turned up a new card.",
  "learn.tips.suit_and_turn": "Favour a move that both builds in suit and turns a card.",
  "learn.tips.sort": "An empty column is a workbench: use it to sort a mixed run before you fill it.",
  "learn.tips.before_deal": "Tidy up before you deal, because a deal covers every column.",
  "learn.tips.stay_on_one": "Learn on one suit. When you win most games, go on to two.",
  "learn.tips.start_on_one":
    "New to Spider? Learn on one suit: the rules are the same, and mistakes cost less.",
  "learn.score.start": "You start with 500 points. Each move costs one, and so does a deal.",
};
