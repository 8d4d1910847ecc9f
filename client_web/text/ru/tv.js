/** The text of a series' big screen. A model-made translation. */
export default {
  "tv.join": "Сканируйте или введите код на {site}",
  "tv.totals": "Итоги",
  "tv.more": "и ещё {count}",
  "tv.cards": "Карты",
  "tv.full": "Во весь экран",
  "tv.playing": "Вы играете этот раунд, поэтому этот экран не может показать карты.",
};
