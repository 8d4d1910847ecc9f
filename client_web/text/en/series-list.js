/** The text that names a series and its state, wherever it is listed. */
export default {
  series: "Series",
  "series.of": "{name} and friends",
  "series.mine": "Your series",
  "series.public": "Tournaments",
  "series.running": "{round} is being played",
  "series.waiting": "Waiting to start",
  "series.finished": "Finished",
  round: "Round {round}",
  "round.of": "Round\u00a0{round}\u00a0of\u00a0{total}",
  "round.final": "The final round",
  "start.in": "Starts in {time}",
  "start.on": "Starts {time}",
  "start.due": "Starts once a player is here",
};
