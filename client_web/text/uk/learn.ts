/** "How to play". Each game has its own rules and tips. A model-made translation. */
import type { Translation } from "../areas";

export default {
  "learn.goal.title": "Мета",
  "learn.rules.title": "Правила",
  "learn.try.title": "Спробуйте перший хід",
  "learn.try.ask": "Торкніться позначеної карти або перетягніть її: {move}.",
  "learn.try.other": "Так теж можна. Спробуйте ще раз, щоб побачити позначений хід.",
  "learn.try.again": "Ще раз",
  "learn.try.play": "Зіграти цей розклад",
  "learn.tips.title": "Поради",
  "learn.score.title": "Очки",
  "learn.score.undo":
    "Скасування й повторення ходу — теж ходи. У перегонах скасувань і підказок може бути менше.",
  "learn.score.hints": "Є три безкоштовні підказки. Вони знають лише ті карти, які бачили ви.",
  "learn.controls.title": "Дотик і миша",
  "learn.controls.tap": "Торкніться карти — вона піде на найкраще місце. Торкніться колоди, щоб роздати.",
  "learn.controls.drag":
    "Перетягніть карту, щоб обрати місце самостійно. Крапки показують, куди вона підходить.",
  "learn.controls.hold": "Або затисніть її (чи клацніть правою кнопкою), а тоді торкніться місця.",
  "learn.controls.play_out":
    "Коли далі все просто, кнопка «Дограти» зробить ходи за вас. Вони рахуються як звичайні.",
} satisfies Translation<"learn">;
