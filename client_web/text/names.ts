import { languageFor } from "./language";

/** Adjectives and animals. They are not with the other texts, because `hello` goes out before those arrive. */
const WORDS = {
  en: [
    "Bold Brave Bright Calm Clever Daring Gentle Happy Jolly Keen Lucky Merry Nimble Quick Sunny Witty",
    "Badger Beaver Crane Dolphin Falcon Fox Hare Heron Lynx Moose Otter Owl Panda Raven Tiger Walrus",
  ],
  uk: [
    "Бадьорий Веселий Влучний Добрий Жвавий Кмітливий Меткий Мудрий Прудкий Сміливий Сонячний Спритний Тихий Уважний Хитрий Щасливий",
    "Бобер Борсук Вовк Дельфін Єнот Журавель Заєць Зубр Їжак Кіт Лис Лось Морж Олень Сокіл Тигр",
  ],
  ru: [
    "Бодрый Быстрый Весёлый Добрый Зоркий Ловкий Меткий Мудрый Резвый Смелый Солнечный Тихий Удачливый Хитрый Храбрый Шустрый",
    "Барсук Бобр Волк Дельфин Енот Ёж Журавль Заяц Зубр Кот Лис Лось Морж Олень Сокол Тигр",
  ],
};

const anyOf = (words: string[]) => words[Math.floor(Math.random() * words.length)];

/** A name for a new player, in their language. */
export const madeUpName = () => WORDS[languageFor()].map((words) => anyOf(words.split(" "))).join(" ");
