/** "How to play". Each game has its own rules and tips. */
export default {
  "learn.goal.title": "The aim",
  "learn.rules.title": "The rules",
  "learn.try.title": "Try a first move",
  "learn.try.ask": "Tap or drag the marked card: {move}.",
  "learn.try.other": "That is allowed too. Try again to see the marked move.",
  "learn.try.again": "Try again",
  "learn.try.play": "Play this deal",
  "learn.tips.title": "Tips",
  "learn.score.title": "Scoring",
  "learn.score.undo": "Undo and redo each count as a move. A race may limit undos and hints.",
  "learn.score.hints": "You have three free hints. They know only the cards that you have seen.",
  "learn.controls.title": "Touch and mouse",
  "learn.controls.tap": "Tap a card to send it to its best place. Tap the stock to deal.",
  "learn.controls.drag": "Drag it to choose the place yourself. Dots show where it fits.",
  "learn.controls.hold": "Or press and hold it (or right-click), and then tap the place.",
  "learn.controls.play_out":
    "When the rest is easy, “Play it out” makes the moves for you. They count as usual.",
};
