/** The home page's text. A model-made translation. */
export default {
  "home.title": "Пасьянс наперегонки с друзьями",
  "home.pitch": "У всех один и тот же расклад. Бесплатно и без регистрации.",
  "home.race": "Играть с друзьями",
  "home.solo": "Играть в одиночку",
  "home.challenge": "Бросить вызов",
  "home.custom": "Другие условия",
  "today.title": "Игры дня",
  "today.first": "Будьте первыми",
  "today.won": "🏆 {score}",
  "join.title": "Войти в комнату",
  "join.go": "Войти",
  "join.hint": "Введите код, который прислал друг. Здесь появляются и открытые гонки.",
};
