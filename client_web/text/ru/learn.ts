/** "How to play". Each game has its own rules and tips. A model-made translation. */
import type { Translation } from "../areas";

export default {
  "learn.goal.title": "Цель",
  "learn.rules.title": "Правила",
  "learn.try.title": "Попробуйте первый ход",
  "learn.try.ask": "Коснитесь отмеченной карты или перетащите её: {move}.",
  "learn.try.other": "Так тоже можно. Попробуйте ещё раз, чтобы увидеть отмеченный ход.",
  "learn.try.again": "Ещё раз",
  "learn.try.play": "Сыграть этот расклад",
  "learn.tips.title": "Советы",
  "learn.score.title": "Очки",
  "learn.score.undo": "Отмена и повтор хода — тоже ходы. В гонке отмен и подсказок может быть меньше.",
  "learn.score.hints": "Есть три бесплатные подсказки. Они знают только те карты, которые видели вы.",
  "learn.controls.title": "Касание и мышь",
  "learn.controls.tap": "Коснитесь карты — она уйдёт на лучшее место. Коснитесь колоды, чтобы раздать.",
  "learn.controls.drag":
    "Перетащите карту, чтобы выбрать место самостоятельно. Точки показывают, куда она подходит.",
  "learn.controls.hold": "Или зажмите её (либо щёлкните правой кнопкой), а затем коснитесь места.",
  "learn.controls.play_out":
    "Когда дальше всё просто, кнопка «Доиграть» сделает ходы за вас. Они считаются как обычные.",
} satisfies Translation<"learn">;
