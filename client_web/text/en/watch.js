/** The text for spectators and replays. */
export default {
  "wall.delay": "Tables are shown {count} s late.",
  "wall.sealed": "The tables stay hidden until the race is over.",
  "replay.solver": "The solver",
  "replay.play": "Play",
  "replay.pause": "Pause",
  "replay.back": "One move back",
  "replay.forward": "One move forward",
  "replay.position": "Position in the game",
  "replay.move": "Move {at} of {total}",
  "replay.speed": "Speed",
  solve: "Could I still have won from here?",
  "solve.back": "Back to my game",
  "solve.searching": "Looking for a win…",
  "solve.won": "You had already won here.",
  "solve.found": {
    one: "Yes: {count} more move, knowing the hidden cards.",
    other: "Yes: {count} more moves, knowing the hidden cards.",
  },
  "solve.none": "No win was found from move {at}. One may still exist.",
};
