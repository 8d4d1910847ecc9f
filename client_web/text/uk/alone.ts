/** Playing alone. A model-made translation. */
import type { Translation } from "../areas";

export default {
  "alone.new": "Нова гра",
  "alone.restart": "Заново",
  "alone.last": "Минула гра",
  "alone.easy": "Перейти на легкі розклади",
  "alone.any": "Перейти на всі розклади",
  "alone.choose": "Вибрати розклад",
  "alone.number": "Номер розкладу, від 1 до 1 000 000",
  "alone.seed": "Будь-яке слово чи число. Те саме завжди дає той самий розклад",
  "alone.share": "Копіювати посилання на розклад",
  "alone.won": "Ви виграли!",
  "alone.resigned": "Ви здалися",
  "alone.moves": "Ходів: {count}",
  "alone.deal": "Розклад {seed}",
  "alone.best.time": "Ваш найкращий час",
  "alone.best.score": "Ваш рекорд за ходами",
  "alone.streak": "Перемог поспіль: {count}",
  "alone.details": "Повтор і розбір",
  "alone.kept": "Гру збережено тут. Вона потрапить до статистики, коли з’явиться зв’язок.",
  "alone.unsaved": "Не зберігається на пристрої",
  "alone.unsaved.means":
    "Сховище браузера заповнене або заблоковане. Грати можна, але ходи, що не дійшли до сервера, зникнуть, якщо закрити сторінку.",
  "alone.forked": "{game}: на іншому пристрої ця гра пішла інакше. Збережено обидві, як дві гри.",
  "alone.refused": "Гра, яку ви зіграли наодинці, досі лише на цьому пристрої. {reason}",
  "alone.install": "Встановити",
  "alone.install.prompt": "Додайте Same Deal на головний екран. Грати можна й без зв’язку.",
  "alone.install.share": "Щоб грати без зв’язку, торкніться «Поділитися», а тоді «На Початковий екран».",
  "alone.install.menu":
    "Щоб мати застосунок, який працює без зв’язку, виберіть «Додати на головний екран» у меню браузера.",
} satisfies Translation<"alone">;
