/** The text for spectators. A model-made translation. */
export default {
  "wall.delay": "Столы показаны с задержкой {time}.",
  "wall.sealed": "Столы скрыты до конца гонки.",
  "wall.choose": "Чей стол смотреть",
  "wall.leaders": "Лидеры",
};
