/** The texts, by area. Each has a file in every language's folder, and the English one gives the keys. */

/** Those on the way to a first table. They come in one file, and the rest in a second. */
export const FIRST = {
  page: () => import("./en/page"),
  table: () => import("./en/table"),
  alone: () => import("./en/alone"),
  stage: () => import("./en/stage"),
  lobby: () => import("./en/lobby"),
  series: () => import("./en/series"),
  home: () => import("./en/home"),
};

export const AREAS = {
  ...FIRST,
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
