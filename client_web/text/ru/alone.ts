/** Playing alone. A model-made translation. */
import type { Translation } from "../areas";

export default {
  "alone.new": "Новая игра",
  "alone.restart": "Заново",
  "alone.last": "Прошлая",
  "alone.easy": "Перейти на лёгкие расклады",
  "alone.any": "Перейти на все расклады",
  "alone.choose": "Выбрать расклад",
  "alone.number": "Номер расклада, от 1 до 1 000 000",
  "alone.seed": "Любое слово или число. Одно и то же всегда даёт тот же расклад",
  "alone.share": "Копировать ссылку на расклад",
  "alone.won": "Вы выиграли!",
  "alone.resigned": "Вы сдались",
  "alone.moves": "Ходов: {count}",
  "alone.deal": "Расклад {seed}",
  "alone.best.time": "Ваше лучшее время",
  "alone.best.score": "Ваш рекорд по ходам",
  "alone.streak": "Побед подряд: {count}",
  "alone.details": "Повтор и разбор",
  "alone.kept": "Игра сохранена здесь. Она попадёт в статистику, когда появится связь.",
  "alone.unsaved": "Не сохраняется на устройстве",
  "alone.unsaved.means":
    "Хранилище браузера заполнено или заблокировано. Играть можно, но ходы, не дошедшие до сервера, пропадут, если закрыть страницу.",
  "alone.forked": "{game}: на другом устройстве эта игра пошла иначе. Сохранены обе, как две игры.",
  "alone.refused": "Игра, сыгранная в одиночку, пока только на этом устройстве. {reason}",
  "alone.install": "Установить",
  "alone.install.prompt": "Добавьте Same Deal на главный экран. Играть можно и без связи.",
  "alone.install.share": "Чтобы играть без связи, нажмите «Поделиться», а затем «На экран „Домой“».",
  "alone.install.menu":
    "Чтобы получить приложение, которое работает без связи, выберите «Добавить на главный экран» в меню браузера.",
} satisfies Translation<"alone">;
