/** The catalogue of games, for menus. All else about a game is in `games/FAMILY/`, fetched when it is needed. */

import { recall, remember } from "../lib/storage";
import { Refusal } from "../net/refusal";
import type { Language } from "../text/language";

type Name = Record<Language, string>;
/** `emblem` is the hand of cards that menus show. */
type Family = {
  name: Name;
  variants: Record<string, { name: Name; emblem: string }>;
  numberedDeals?: number;
};

/** The translations are model-made. */
const CATALOGUE: Record<string, Family> = {
  spider: {
    name: { en: "Spider", uk: "Павук", ru: "Паук" },
    variants: {
      spider1: { name: { en: "1\u00a0suit", uk: "1\u00a0масть", ru: "1\u00a0масть" }, emblem: "AS" },
      spider2: { name: { en: "2\u00a0suits", uk: "2\u00a0масті", ru: "2\u00a0масти" }, emblem: "2H AS" },
      spider4: {
        name: { en: "4\u00a0suits", uk: "4\u00a0масті", ru: "4\u00a0масти" },
        emblem: "4C 3D 2H AS",
      },
    },
  },
  klondike: {
    name: { en: "Klondike", uk: "Косинка", ru: "Косынка" },
    variants: {
      klondike1: { name: { en: "turn\u00a01", uk: "по\u00a0одній", ru: "по\u00a0одной" }, emblem: "KS QH" },
      klondike3: { name: { en: "turn\u00a03", uk: "по\u00a0три", ru: "по\u00a0три" }, emblem: "KS QH JC" },
    },
  },
  freecell: {
    name: { en: "FreeCell", uk: "Вільна комірка", ru: "Свободная ячейка" },
    variants: {
      freecell: { name: { en: "all face up", uk: "усе відкрито", ru: "всё открыто" }, emblem: "9D 8S 7H" },
    },
    numberedDeals: 1_000_000,
  },
  "shady-lanes": {
    name: { en: "Shady Lanes", uk: "Тінисті алеї", ru: "Тенистые аллеи" },
    variants: {
      "shady-lanes": {
        name: { en: "2\u00a0decks", uk: "2\u00a0колоди", ru: "2\u00a0колоды" },
        emblem: "AD 2C 3H",
      },
    },
  },
};

export const FAMILIES = Object.entries(CATALOGUE).map(([id, { variants }]) => ({
  id,
  games: Object.keys(variants),
}));

export const GAMES = FAMILIES.flatMap(({ games }) => games);

export function familyOf(game: string) {
  const family = FAMILIES.find(({ games }) => games.includes(game));
  if (!family) throw new Error(`There is no game called "${game}"`);
  return family;
}

const entryOf = (game: string) => CATALOGUE[familyOf(game).id];
const translated = (name: Name) => name[document.documentElement.lang as Language];

export const familyName = (game: string) => translated(entryOf(game).name);
export const variantName = (game: string) => translated(entryOf(game).variants[game].name);
export const gameName = (game: string) =>
  familyOf(game).games.length > 1 ? `${familyName(game)}, ${variantName(game)}` : familyName(game);
export const emblemOf = (game: string) => entryOf(game).variants[game].emblem.split(" ");

/** How many of a game's deals can be asked for by number, which is then the seed. */
export const numberedDeals = (game: string) => entryOf(game).numberedDeals ?? 0;

/** The game that an address names, or a refusal that lists the games. */
export function knownGame(name: string) {
  if (!GAMES.includes(name)) throw new Refusal({ code: "bad_request", reason: "no_such_game" });
  return name;
}

/** The game that the player picked last. */
export const chosenGame = () => GAMES.find((game) => game === recall("game")) ?? GAMES[0];

export const rememberGame = (game: string) => void remember("game", game);
