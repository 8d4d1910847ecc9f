import type { Translation } from "../areas";

/** The text of the big screen. A model-made translation. */
export default {
  "tv.join": "Скануйте або введіть код на {site}",
  "tv.play": "Грайте на {site}",
  "tv.totals": "Підсумки",
  "tv.more": "і ще {count}",
  "tv.roundWinner": "Раунд {round}: {name}",
  "tv.tools": "Цей екран",
  "tv.cards": "Карти",
  "tv.cards.live": "З наступного раунду карти видно без затримки. Гравців попереджено.",
  "tv.full": "На весь екран",
  "tv.playing": "Ви граєте цей раунд, тож цей екран не може показати карти.",
  "tv.sleep":
    "Цей браузер не може тримати екран увімкненим. Вимкніть сон і заставку в налаштуваннях пристрою.",
  "tv.sleep.http":
    "Через звичайний http екран може заснути. Вимкніть сон і заставку в налаштуваннях пристрою або відкрийте сторінку через https.",
} satisfies Translation<"tv">;
