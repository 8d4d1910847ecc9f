/** The text for spectators. */
export default {
  "wall.delay": "Tables are shown {time} late.",
  "wall.sealed": "The tables stay hidden until the race is over.",
  "wall.choose": "Whose table to watch",
  "wall.leaders": "The leaders",
};
