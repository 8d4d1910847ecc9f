/** The text for spectators. A model-made translation. */
export default {
  "wall.delay": "Столи показано із затримкою {time}.",
  "wall.sealed": "Столи приховано до кінця перегонів.",
  "wall.choose": "Чий стіл дивитися",
  "wall.leaders": "Лідери",
};
