/** The text that names a series and its state, wherever it is listed. A model-made translation. */
export default {
  series: "Серия",
  "series.of": "{name} и друзья",
  "series.mine": "Ваши серии",
  "series.public": "Турниры",
  "series.running": "{round} идёт",
  "series.waiting": "Ждёт старта",
  "series.finished": "Завершена",
  round: "Раунд {round}",
  "round.of": "Раунд\u00a0{round}\u00a0из\u00a0{total}",
  "round.final": "Последний раунд",
  "start.in": "Старт через {time}",
  "start.on": "Старт {time}",
  "start.due": "Старт, как только будет игрок",
};
