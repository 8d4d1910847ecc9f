/** The home page's text. */
export default {
  "home.title": "Race your friends at solitaire",
  "home.pitch": "Everyone gets the same deal. Free, with no sign-up.",
  "home.race": "Race friends",
  "home.solo": "Play alone",
  "home.challenge": "Set a challenge",
  "home.custom": "More options",
  "today.title": "Today’s challenges",
  "today.first": "Be the first",
  "today.won": "🏆 {score}",
  "join.title": "Join a room",
  "join.go": "Join",
  "join.hint": "Type the code that a friend sent you. Public races show here too.",
};
