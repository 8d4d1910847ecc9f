import { cleanPath } from "./codes.js";
import { load, outdated, reloadOnce } from "./loader.js";
import { navigate, onNavigation, redirect } from "./navigation.js";
import { link, Refusal } from "./net/link.js";
import { Scope } from "./scope.js";
import { showProblem, showWaiting } from "./ui/shell.js";

/** @typedef {{mount(scope: Scope, ...pathParts: string[]): unknown}} Screen */

/** @type {[RegExp, () => Promise<Screen>][]} */
const ROUTES = [
  [/^\/$/, homeOrDeal],
  [/^\/r\/([^/]+)(?:\/(watch)(?:\/([^/]+))?)?$/, () => load(import("./room/screen.js"))],
  [/^\/r\/([^/]+)\/replay\/([^/]+)$/, () => load(import("./replay/screen.js"), "stage", "replay")],
  [/^\/r\/([^/]+)\/review(?:\/([^/]+))?$/, () => load(import("./replay/review.js"), "stage", "replay")],
  [/^\/s\/([^/]+)$/, () => load(import("./series/screen.js"), "lobby", "series-list", "series")],
  [
    /^\/s\/([^/]+)\/tv$/,
    () => load(import("./series/tv.js"), "lobby", "series-list", "series", "stage", "results", "watch", "tv"),
  ],
  [/^\/match(?:\/([^/]+))?$/, () => load(import("./room/match.js"))],
  [/^\/ladder(?:\/([^/]+))?$/, () => load(import("./ladder/screen.js"), "results", "community")],
  [/^\/p\/([^/]+)$/, () => load(import("./profile/public.js"), "results", "community")],
  [/^\/admin$/, () => load(import("./admin/screen.js"), "admin")],
  [/^\/play$/, () => load(import("./lobby/new-game.js"), "lobby")],
  [/^\/daily(?:\/([^/]+)(?:\/([^/]+))?)?$/, () => load(import("./daily/screen.js"), "results", "community")],
  [/^\/c\/([^/]+)$/, () => load(import("./clubs/screen.js"), "results", "community")],
  [/^\/watch$/, () => load(import("./watch/list.js"), "lobby", "series-list")],
  [/^\/watch\/([^/]+)$/, async () => ({ mount: (_, code) => redirect(`/r/${code}/watch`) })],
  [/^\/me$/, () => load(import("./profile/screen.js"), "results", "community", "identity")],
  [/^\/learn(?:\/([^/]+))?$/, () => load(import("./help/screen.js"))],
];

function homeOrDeal() {
  const query = new URLSearchParams(location.search);
  if (query.has("game") || query.has("seed")) return load(import("./room/deal.js"));
  return load(import("./home/screen.js"), "home");
}

let scope = new Scope();
let shownAddress = "";

/** Draws the screen that the address names. */
export async function render({ staying = false } = {}) {
  scope.staying = staying;
  scope.end();
  if (outdated() && reloadOnce()) return;
  const mine = new Scope();
  scope = mine;
  shownAddress = location.pathname + location.search;
  showWaiting(mine);
  const path = cleanPath(location.pathname);
  try {
    for (const [pattern, loadScreen] of ROUTES) {
      const match = pattern.exec(path);
      if (!match) continue;
      const screen = await mine.wait(loadScreen());
      return void (await screen.mount(mine, ...match.slice(1)));
    }
    throw new Refusal({ code: "not_found" });
  } catch (error) {
    if (mine.alive) showProblem(error);
  }
}

/** @param {MouseEvent} event */
function followLink(event) {
  const anchor = event.target instanceof Element && event.target.closest("a");
  if (!anchor || anchor.origin !== location.origin || anchor.download || anchor.target) return;
  if (event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  anchor.closest("dialog")?.close();
  navigate(anchor.pathname + anchor.search);
}

export function startRouter() {
  onNavigation(() => render());
  document.addEventListener("click", followLink);
  addEventListener("popstate", () => location.pathname + location.search === shownAddress || render());
  link.on("online", () => {
    // New files wait for the next screen if a reload would interrupt a game or typing.
    if (outdated() && !document.querySelector(".stage, dialog, input:focus")) reloadOnce();
  });
  render();
}
