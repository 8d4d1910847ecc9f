/** The home page's text. A model-made translation. */
import type { Translation } from "../areas";

export default {
  "home.title": "Пасьянс наперегонки",
  "home.pitch": "У всех один и тот же расклад. Бесплатно и без регистрации.",
  "home.race": "С друзьями",
  "home.solo": "В одиночку",
  "home.challenge": "Бросить вызов",
  "home.custom": "Ещё",
  "home.match": "Играть сейчас",
  "home.match.about": "На рейтинг, 5 мин",
  "home.race.about": "Одна ссылка",
  "home.daily": "Игра дня",
  "home.daily.about": "Одна попытка",
  "home.watch": "Смотреть",
  "home.watch.about": "Гонки вживую",
  "home.number": "№ расклада, 1–{max}",
  "today.title": "Игры дня",
  "today.won": "✓ {score}",
  "join.title": "Есть код?",
  "join.go": "Открыть",
  settled: "Пока вас не было",
  "settled.rating": "рейтинг {rating} ({change})",
  keep: "Сохраните свои достижения",
  "keep.why":
    "Вас знает только этот браузер. Код восстановления вернёт ваше имя, рейтинги и историю на любом устройстве, без регистрации.",
  "keep.yes": "Получить код",
  "keep.later": "Не сейчас",
  "rooms.public": "Открытые игры",
} satisfies Translation<"home">;
