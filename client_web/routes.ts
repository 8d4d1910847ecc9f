/** Every address. The router, the files that each page preloads and the server's list of pages all come from here. */

import type { ComponentType } from "preact";

type Param<Part> = Part extends `:${infer Name}?`
  ? { [K in Name]?: string }
  : Part extends `:${infer Name}`
    ? { [K in Name]: string }
    : unknown;
type Params<Path> = Path extends `${infer Part}/${infer Rest}` ? Param<Part> & Params<Rest> : Param<Path>;
type Screen<Props> = { default: ComponentType<Props> } | { mount: unknown };

type Options = {
  /** It is on the way to a first table, so it does without the later texts. */
  first?: boolean;
  /** It applies only if the query matches. */
  query?: RegExp;
  /** Bundles to preload besides its own. */
  preload?: string[];
};

function route<Path extends string>(
  path: Path,
  load: () => Promise<Screen<Params<Path>>>,
  options: Options = {},
) {
  const source = path.replace(/\/:\w+(\??)/g, "(?:/([^/]+))$1");
  const names = [...path.matchAll(/:(\w+)/g)].map(([, name]) => name);
  return { source, names, load: load as () => Promise<Screen<object>>, ...options };
}

export const ROUTES = [
  route("/", () => import("./screens/play/PlayScreen"), { first: true, query: /[?&](game|seed)=/ }),
  route("/", () => import("./screens/home/HomeScreen"), { first: true }),

  route("/solo/:game/:id?", () => import("./screens/play/PlayScreen"), { first: true }),
  route("/learn/:game?", () => import("./screens/learn/LearnScreen")),

  route("/r/:code", () => import("./screens/room/RoomScreen"), { first: true, preload: ["lobby"] }),
  route("/r/:code/watch/:player?", () => import("./screens/room/RoomScreen"), { preload: ["rest"] }),
  route("/s/:code", () => import("./screens/series/SeriesScreen"), { first: true }),
  route("/match/:game?", () => import("./screens/room/MatchScreen"), { first: true }),
  route("/play", () => import("./screens/setup/NewGameScreen")),

  route("/watch", () => import("./watch/list.js")),
  route("/watch/:code", () => import("./screens/WatchCode")),
  route("/r/:code/replay/:player", () => import("./replay/screen.js")),
  route("/r/:code/review/:player?", () => import("./replay/review.js")),
  route("/s/:code/tv", () => import("./series/tv.js")),

  route("/c/new", () => import("./screens/club/NewClubScreen")),
  route("/c/:code", () => import("./screens/club/ClubScreen")),

  route("/daily/:game?/:date?", () => import("./screens/today/TodayScreen")),
  route("/ladder/:game?", () => import("./screens/ladder/LadderScreen")),
  route("/friends", () => import("./screens/friends/FriendsScreen")),
  route("/me", () => import("./screens/me/MeScreen")),
  route("/p/:player", () => import("./screens/me/PlayerScreen")),

  route("/admin", () => import("./screens/admin/AdminScreen")),
];
