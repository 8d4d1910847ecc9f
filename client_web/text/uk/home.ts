/** The home page's text. A model-made translation. */
import type { Translation } from "../areas";

export default {
  "home.title": "Пасьянс наввипередки",
  "home.pitch": "У всіх той самий розклад. Безплатно й без реєстрації.",
  "home.race": "З друзями",
  "home.match": "Знайти суперника",
  "home.match.about": "{game}: один розклад проти людини, наживо або проти запису її гри.",
  "home.number": "Від 1 до {max}",
  "join.title": "Маєте код?",
  "join.go": "Відкрити",
  keep: "Збережіть свої здобутки",
  "keep.why":
    "Вас знає лише цей браузер. Код відновлення поверне ваше ім’я, рейтинги та історію на будь-якому пристрої, без реєстрації.",
  "keep.yes": "Отримати код",
  "keep.later": "Не зараз",
  "home.new": "Новий розклад",
  "home.numbered": "Розклад за номером",
  "home.unfinished": "Незавершені ігри",
  "home.series": "Ваші серії",
  "join.about": "Він відкриває перегони, серію або клуб.",
  news: "Новини для вас",
  "news.count": "Новини для вас: {count}",
  "news.rating": "рейтинг {before} → {after} ({change})",
  "news.annulled": "Матч анульовано",
  "news.givenBack": "рейтинг повернуто: {change}",
  "news.takenBack": "здобуток скасовано: {change}",
  "news.try": "Хтось зіграв ваш виклик",
} satisfies Translation<"home">;
