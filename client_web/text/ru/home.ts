/** The home page's text. A model-made translation. */
import type { Translation } from "../areas";

export default {
  "home.title": "Пасьянс наперегонки",
  "home.pitch": "У всех один и тот же расклад. Бесплатно и без регистрации.",
  "home.race": "С друзьями",
  "home.match": "Найти соперника",
  "home.match.about": "{game}: один расклад против человека, вживую или против записи его игры.",
  "home.number": "От 1 до {max}",
  "join.title": "Есть код?",
  "join.go": "Открыть",
  keep: "Сохраните свои достижения",
  "keep.why":
    "Вас знает только этот браузер. Код восстановления вернёт ваше имя, рейтинги и историю на любом устройстве, без регистрации.",
  "keep.yes": "Получить код",
  "keep.later": "Не сейчас",
  "home.new": "Новый расклад",
  "home.numbered": "Расклад по номеру",
  "home.unfinished": "Незаконченные игры",
  "home.series": "Ваши серии",
  "join.about": "Он открывает гонку, серию или клуб.",
  news: "Новости для вас",
  "news.count": "Новости для вас: {count}",
  "news.rating": "рейтинг {before} → {after} ({change})",
  "news.annulled": "Матч аннулирован",
  "news.givenBack": "рейтинг возвращён: {change}",
  "news.takenBack": "прибавка отменена: {change}",
  "news.try": "Кто-то сыграл ваш вызов",
} satisfies Translation<"home">;
