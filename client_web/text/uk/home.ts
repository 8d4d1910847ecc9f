/** The home page's text. A model-made translation. */
import type { Translation } from "../areas";

export default {
  "home.title": "Пасьянс наввипередки",
  "home.pitch": "У всіх той самий розклад. Безплатно й без реєстрації.",
  "home.race": "З друзями",
  "home.solo": "Наодинці",
  "home.challenge": "Кинути виклик",
  "home.custom": "Ще",
  "home.match": "Грати зараз",
  "home.match.about": "На рейтинг, 5 хв",
  "home.race.about": "Одне посилання",
  "home.daily": "Гра дня",
  "home.daily.about": "Одна спроба",
  "home.watch": "Дивитися",
  "home.watch.about": "Перегони наживо",
  "home.number": "№ розкладу, 1–{max}",
  "today.title": "Ігри дня",
  "today.won": "✓ {score}",
  "join.title": "Маєте код?",
  "join.go": "Відкрити",
  settled: "Поки вас не було",
  "settled.rating": "рейтинг {rating} ({change})",
  keep: "Збережіть свої здобутки",
  "keep.why":
    "Вас знає лише цей браузер. Код відновлення поверне ваше ім’я, рейтинги та історію на будь-якому пристрої, без реєстрації.",
  "keep.yes": "Отримати код",
  "keep.later": "Не зараз",
  "rooms.public": "Відкриті ігри",
} satisfies Translation<"home">;
