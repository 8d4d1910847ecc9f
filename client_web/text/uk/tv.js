/** The text of a series' big screen. A model-made translation. */
export default {
  "tv.join": "Скануйте або введіть код на {site}",
  "tv.totals": "Підсумки",
  "tv.more": "і ще {count}",
  "tv.cards": "Карти",
  "tv.full": "На весь екран",
  "tv.playing": "Ви граєте цей раунд, тож цей екран не може показати карти.",
};
