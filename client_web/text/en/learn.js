/** "How to play", and the list of keys. */
export default {
  "learn.goal.title": "The aim",
  "learn.goal.spider1":
    "Spider is played with 104 cards, here all spades. Arrange them into runs of one suit, from the king down to the ace. A finished run leaves the table by itself, and eight of them win.",
  "learn.goal.spider2":
    "Spider is played with 104 cards, here spades and hearts. Arrange them into runs of one suit, from the king down to the ace. A finished run leaves the table by itself, and eight of them win.",
  "learn.goal.spider4":
    "Spider is played with 104 cards, here in all four suits. Arrange them into runs of one suit, from the king down to the ace. A finished run leaves the table by itself, and eight of them win.",
  "learn.goal.shady-lanes":
    "Shady Lanes is played with two decks. Bring all 104 cards to the four foundations. Each climbs from its ace to a king and then does so again, red and black in turn.",
  "learn.rules.title": "The rules",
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
  "learn.rules.foundation":
    "A foundation takes the next rank up, in the other colour. An ace follows its first king. Cards never come back from it.",
  "learn.rules.lane":
    "In the four columns, put a card on one a rank higher, of any colour. Cards move one at a time, and nothing goes on an ace.",
  "learn.rules.reserve":
    "When a column empties, its reserve card drops into it for free, and the stock refills the reserve. A reserve card moves in no other way.",
  "learn.rules.stock":
    "Deal turns one card onto the waste, whose top card can be played. Go through the stock as often as you like. Search deals up to the next card that fits, at a move a card.",
  "learn.try.title": "Try a first move",
  "learn.try.ask": "Tap or drag the marked card: {move}.",
  "learn.try.done.spider": "Well played: you built in suit and turned up a new card.",
  "learn.try.done.shady-lanes": "Well played: the two is home, and the reserve has filled its column.",
  "learn.try.other": "That is allowed too. Try again to see the marked move.",
  "learn.try.again": "Try again",
  "learn.try.play": "Play this deal",
  "learn.tips.title": "Tips",
  "learn.tips.suit_and_turn": "Favour a move that both builds in suit and turns a card.",
  "learn.tips.sort": "An empty column is a workbench: use it to sort a mixed run before you fill it.",
  "learn.tips.before_deal": "Tidy up before you deal, because a deal covers every column.",
  "learn.tips.stay_on_one": "Learn on one suit. When you win most games, go on to two.",
  "learn.tips.start_on_one":
    "New to Spider? Learn on one suit: the rules are the same, and mistakes cost less.",
  "learn.tips.empty_lanes": "Empty a column whenever you can: it brings out a new card for free.",
  "learn.tips.short_lanes":
    "Park cards in a column in the order that a foundation will want them, red and black in turn.",
  "learn.tips.plan_pass": "Every card dealt costs a point, so play all that you can before you search.",
  "learn.score.title": "Scoring",
  "learn.score.spider": "You start with 500 points. Each move costs one, and so does a deal.",
  "learn.score.shady-lanes": "You start with 1,000 points. Each move costs one, and so does each card dealt.",
  "learn.score.undo": "Undo goes back as far as you like, but each step is a move too.",
  "learn.score.hints": "You have three free hints. They know only the cards that you have seen.",
  "learn.controls.title": "Touch and mouse",
  "learn.controls.tap": "Tap a card to send it to its best place. Tap the stock to deal.",
  "learn.controls.drag": "Drag it to choose the place yourself. Dots show where it fits.",
  "learn.controls.hold": "Or press and hold it (or right-click), and then tap the place.",
  "learn.controls.play_out":
    "When the rest is easy, “Play it out” makes the moves for you. They count as usual.",
  "keys.title": "Keyboard",
  "keys.space": "Space",
  "keys.piles": "Go from pile to pile",
  "keys.send": "Send the cards to their best place",
  "keys.lift": "Pick up, or put down",
  "keys.count": "Hold more or fewer cards",
  "keys.columns": "Pick up from a column, or put down on it",
  "keys.foundations": "Put down on a foundation",
  "keys.waste": "Pick up from the waste",
  "keys.release": "Let go",
  "keys.status": "Have a screen reader say score, moves and time",
};
