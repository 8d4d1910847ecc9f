/** The text for spectators and replays. A model-made translation. */
export default {
  "wall.delay": "Столы показаны с задержкой {count} с.",
  "wall.sealed": "Столы скрыты до конца гонки.",
  "replay.solver": "Программа",
  "replay.play": "Воспроизвести",
  "replay.pause": "Пауза",
  "replay.back": "На ход назад",
  "replay.forward": "На ход вперёд",
  "replay.position": "Момент игры",
  "replay.move": "Ход {at} из {total}",
  "replay.speed": "Скорость",
  solve: "Отсюда можно было выиграть?",
  "solve.back": "К моей игре",
  "solve.searching": "Ищем выигрыш…",
  "solve.won": "Здесь вы уже выиграли.",
  "solve.found": {
    one: "Да: ещё {count} ход, если знать закрытые карты.",
    few: "Да: ещё {count} хода, если знать закрытые карты.",
    many: "Да: ещё {count} ходов, если знать закрытые карты.",
    other: "Да: ещё {count} хода, если знать закрытые карты.",
  },
  "solve.none": "После хода {at} выигрыш не найден. Он всё же может существовать.",
};
