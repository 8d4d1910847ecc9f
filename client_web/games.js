/** The catalogue of games, for menus. All else about a game is in `games/FAMILY/`, fetched when it is needed. */

/**
 * @typedef {{en: string, uk: string, ru: string}} Name
 * @typedef {{name: Name, emblem: string}} Variant `emblem` is the hand of cards that menus show.
 * @typedef {{name: Name, variants: Record<string, Variant>, numberedDeals?: number}} Family
 */

/** The translations are model-made. @type {Record<string, Family>} */
const CATALOGUE = {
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

/** @param {string} game */
export function familyOf(game) {
  const family = FAMILIES.find(({ games }) => games.includes(game));
  if (!family) throw new Error(`There is no game called "${game}"`);
  return family;
}

const entryOf = (/** @type {string} */ game) => CATALOGUE[familyOf(game).id];
const translated = (/** @type {Name} */ name) =>
  name[/** @type {keyof Name} */ (document.documentElement.lang)];

/** @param {string} game */
export const familyName = (game) => translated(entryOf(game).name);

/** @param {string} game */
export const variantName = (game) => translated(entryOf(game).variants[game].name);

/** @param {string} game */
export const gameName = (game) =>
  familyOf(game).games.length > 1 ? `${familyName(game)}, ${variantName(game)}` : familyName(game);

/** @param {string} game */
export const emblemOf = (game) => entryOf(game).variants[game].emblem.split(" ");

/** How many of a game's deals can be asked for by number, which is then the seed. */
export const numberedDeals = (/** @type {string} */ game) => entryOf(game).numberedDeals ?? 0;
