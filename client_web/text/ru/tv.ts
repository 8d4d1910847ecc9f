import type { Translation } from "../areas";

/** The text of the big screen. A model-made translation. */
export default {
  "tv.join": "Сканируйте или введите код на {site}",
  "tv.play": "Играйте на {site}",
  "tv.totals": "Итоги",
  "tv.more": "и ещё {count}",
  "tv.roundWinner": "Раунд {round}: {name}",
  "tv.tools": "Этот экран",
  "tv.cards": "Карты",
  "tv.cards.live": "Со следующего раунда карты видны без задержки. Игроки предупреждены.",
  "tv.full": "Во весь экран",
  "tv.playing": "Вы играете этот раунд, поэтому этот экран не может показать карты.",
  "tv.sleep":
    "Этот браузер не может держать экран включённым. Отключите сон и заставку в настройках устройства.",
  "tv.sleep.http":
    "По обычному http экран может уснуть. Отключите сон и заставку в настройках устройства или откройте страницу по https.",
} satisfies Translation<"tv">;
