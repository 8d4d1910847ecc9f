/** The texts, by area. Each has a file in every language's folder, and the English one gives the type of its keys. */

/** What an invitation needs on its way to a table. These come in one file, ALONE in a second, and the rest in a third. */
export const RACE = {
  page: {} as typeof import("./en/page"),
  table: {} as typeof import("./en/table"),
  stage: {} as typeof import("./en/stage"),
  lobby: {} as typeof import("./en/lobby"),
  series: {} as typeof import("./en/series"),
};

/** What the home page and playing alone need besides. */
export const ALONE = {
  alone: {} as typeof import("./en/alone"),
  home: {} as typeof import("./en/home"),
  settings: {} as typeof import("./en/settings"),
};

export const AREAS = {
  ...RACE,
  ...ALONE,
  admin: {} as typeof import("./en/admin"),
  club: {} as typeof import("./en/club"),
  community: {} as typeof import("./en/community"),
  identity: {} as typeof import("./en/identity"),
  learn: {} as typeof import("./en/learn"),
  reasons: {} as typeof import("./en/reasons"),
  replay: {} as typeof import("./en/replay"),
  results: {} as typeof import("./en/results"),
  setup: {} as typeof import("./en/setup"),
  tv: {} as typeof import("./en/tv"),
  watch: {} as typeof import("./en/watch"),
};

/** A string with `{name}` slots, or its plural forms, chosen by the `count` parameter. */
export type Entry = string | Partial<Record<Intl.LDMLPluralRule, string>>;
export type Area = keyof typeof AREAS;
type KeysOf<A extends Area> = A extends Area ? keyof (typeof AREAS)[A]["default"] : never;
export type TextKey = KeysOf<Area>;
export type Translation<A extends Area> = Record<KeysOf<A>, Entry>;
