/** The text for spectators and replays. A model-made translation. */
export default {
  "wall.delay": "Столи показано із затримкою {count} с.",
  "wall.sealed": "Столи приховано до кінця перегонів.",
  "replay.solver": "Програма",
  "replay.play": "Відтворити",
  "replay.pause": "Пауза",
  "replay.back": "На хід назад",
  "replay.forward": "На хід уперед",
  "replay.position": "Момент гри",
  "replay.move": "Хід {at} з {total}",
  "replay.speed": "Швидкість",
  solve: "Чи можна було звідси виграти?",
  "solve.back": "До моєї гри",
  "solve.searching": "Шукаємо виграш…",
  "solve.won": "Тут ви вже виграли.",
  "solve.found": {
    one: "Так: ще {count} хід, якщо знати закриті карти.",
    few: "Так: ще {count} ходи, якщо знати закриті карти.",
    many: "Так: ще {count} ходів, якщо знати закриті карти.",
    other: "Так: ще {count} ходи, якщо знати закриті карти.",
  },
  "solve.none": "Після ходу {at} виграшу не знайдено. Він усе ж може існувати.",
};
