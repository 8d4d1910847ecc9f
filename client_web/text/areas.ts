/** The texts, by area. Each has a file in every language's folder, and the English one gives the keys. */

/** What an invitation needs on its way to a table. These come in one file, ALONE in a second, and the rest in a third. */
export const RACE = {
  page: () => import("./en/page"),
  table: () => import("./en/table"),
  stage: () => import("./en/stage"),
  lobby: () => import("./en/lobby"),
  series: () => import("./en/series"),
};

/** What the home page and playing alone need besides. */
export const ALONE = {
  alone: () => import("./en/alone"),
  home: () => import("./en/home"),
};

export const AREAS = {
  ...RACE,
  ...ALONE,
  admin: () => import("./en/admin"),
  club: () => import("./en/club"),
  community: () => import("./en/community"),
  identity: () => import("./en/identity"),
  learn: () => import("./en/learn"),
  reasons: () => import("./en/reasons"),
  replay: () => import("./en/replay"),
  results: () => import("./en/results"),
  setup: () => import("./en/setup"),
  tv: () => import("./en/tv"),
  watch: () => import("./en/watch"),
};

/** A string with `{name}` slots, or its plural forms, chosen by the `count` parameter. */
export type Entry = string | Partial<Record<Intl.LDMLPluralRule, string>>;
export type Area = keyof typeof AREAS;
type KeysOf<A extends Area> = A extends Area
  ? keyof Awaited<ReturnType<(typeof AREAS)[A]>>["default"]
  : never;
export type TextKey = KeysOf<Area>;
export type Translation<A extends Area> = Record<KeysOf<A>, Entry>;
