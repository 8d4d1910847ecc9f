/** Every address. The router, the files that each page preloads and the server's list of pages all come from here. */

import type { ComponentType } from "preact";
import { ALONE, AREAS, type Area, RACE } from "./text/areas";

type Param<Part> = Part extends `:${infer Name}?`
  ? { [K in Name]?: string }
  : Part extends `:${infer Name}`
    ? { [K in Name]: string }
    : unknown;
type Params<Path> = Path extends `${infer Part}/${infer Rest}` ? Param<Part> & Params<Rest> : Param<Path>;
type Screen<Props> = { default: ComponentType<Props> };

type Options = {
  /** On the way to a first table, the only texts that it loads. Other screens get them all. */
  texts?: object;
  /** It applies only if the query matches. */
  query?: RegExp;
};

function route<Path extends string>(
  path: Path,
  load: () => Promise<Screen<Params<Path>>>,
  { texts = AREAS, query }: Options = {},
) {
  const source = path.replace(/\/:\w+(\??)/g, "(?:/([^/]+))$1");
  const names = [...path.matchAll(/:(\w+)/g)].map(([, name]) => name);
  return {
    source,
    names,
    load: load as () => Promise<Screen<object>>,
    query,
    areas: Object.keys(texts) as Area[],
  };
}

const SOLO = { ...RACE, ...ALONE };

export const ROUTES = [
  route("/", () => import("./screens/play/PlayScreen"), { texts: SOLO, query: /[?&](game|seed)=/ }),
  route("/", () => import("./screens/home/HomeScreen"), { texts: SOLO }),

  route("/solo/:game/:id?", () => import("./screens/play/PlayScreen"), { texts: SOLO }),
  route("/learn/:game?", () => import("./screens/learn/LearnScreen")),

  route("/r/:code", () => import("./screens/room/RoomScreen"), { texts: RACE }),
  route("/r/:code/watch/:player?", () => import("./screens/room/RoomScreen")),
  route("/s/:code", () => import("./screens/series/SeriesScreen"), { texts: RACE }),
  route("/match/:game?", () => import("./screens/room/MatchScreen"), { texts: RACE }),
  route("/play", () => import("./screens/setup/NewGameScreen")),

  route("/watch", () => import("./screens/watch/WatchScreen")),
  route("/tv", () => import("./screens/tv/Hallway")),
  route("/watch/:code", () => import("./screens/WatchCode")),
  route("/r/:code/replay/:player", () => import("./screens/replay/ReplayScreen")),
  route("/r/:code/review/:player?", () => import("./screens/replay/ReviewScreen")),
  route("/r/:code/recap", () => import("./screens/watch/RecapScreen")),
  route("/s/:code/tv", () => import("./screens/tv/SeriesTv")),

  route("/friends/club", () => import("./screens/club/NewClubScreen")),
  route("/c/:code", () => import("./screens/club/ClubScreen")),

  route("/daily/:game?/:date?", () => import("./screens/today/TodayScreen")),
  route("/ladder/:game?", () => import("./screens/ladder/LadderScreen")),
  route("/friends", () => import("./screens/friends/FriendsScreen")),
  route("/me", () => import("./screens/me/MeScreen")),
  route("/p/:player", () => import("./screens/me/PlayerScreen")),

  route("/admin", () => import("./screens/admin/AdminScreen")),
];
