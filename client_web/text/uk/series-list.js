/** The text that names a series and its state, wherever it is listed. A model-made translation. */
export default {
  series: "Серія",
  "series.of": "{name} і друзі",
  "series.mine": "Ваші серії",
  "series.public": "Турніри",
  "series.running": "{round} триває",
  "series.waiting": "Чекає на старт",
  "series.finished": "Завершено",
  round: "Раунд {round}",
  "round.of": "Раунд\u00a0{round}\u00a0з\u00a0{total}",
  "round.final": "Останній раунд",
  "start.in": "Старт через {time}",
  "start.on": "Старт {time}",
  "start.due": "Старт, щойно буде гравець",
};
