/** The home page's text. A model-made translation. */
export default {
  "home.title": "Пасьянс наввипередки з друзями",
  "home.pitch": "У всіх той самий розклад. Безплатно й без реєстрації.",
  "home.race": "Грати з друзями",
  "home.solo": "Грати наодинці",
  "home.challenge": "Кинути виклик",
  "home.custom": "Інші умови",
  "today.title": "Ігри дня",
  "today.first": "Будьте першими",
  "today.won": "🏆 {score}",
  "join.title": "Увійти до кімнати",
  "join.go": "Увійти",
  "join.hint": "Введіть код, який надіслав друг. Тут з’являються й відкриті перегони.",
};
