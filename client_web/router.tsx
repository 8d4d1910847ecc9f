import { type ComponentChildren, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { closeDialogs } from "./components/Dialog";
import { Loading, Problem } from "./components/Page";
import { cleanPath } from "./lib/codes";
import { arrive, navigate, onNavigation, redraw } from "./lib/navigation";
import { prefs } from "./lib/prefs";
import { client, Refusal } from "./net/client";
import { load, outdated, reloadOnce } from "./net/load";
import { ROUTES } from "./routes";

/** Until then, the last screen stays in view while the next one's code arrives. */
const SPINNER_AFTER_MS = 400;

const app = document.getElementById("app") as HTMLElement;
let visit = 0;
let shownAddress = "";
let drawAgain = () => {};

function Boundary({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary();
  return error ? <Problem error={error} /> : children;
}

function show(view: () => ComponentChildren, key: unknown = visit) {
  drawAgain = () => render(<Boundary key={key}>{view()}</Boundary>, app);
  app.inert = false;
  arrive();
  drawAgain();
}

function findRoute() {
  const path = cleanPath(location.pathname);
  for (const route of ROUTES) {
    const parts = new RegExp(`^${route.source}$`).exec(path)?.slice(1);
    if (parts && (route.query?.test(location.search) ?? true))
      return { route, params: Object.fromEntries(route.names.map((name, at) => [name, parts[at]])) };
  }
  throw new Refusal({ code: "not_found" });
}

/** Mounts the screen that the address names. */
async function open() {
  if (outdated() && reloadOnce()) return;
  const mine = ++visit;
  shownAddress = location.pathname + location.search;
  app.inert = true;
  const slow = setTimeout(() => mine === visit && show(() => <Loading />, "slow"), SPINNER_AFTER_MS);
  try {
    const { route, params } = findRoute();
    const { default: Screen } = await load(route.load(), ...route.areas);
    if (mine === visit) show(() => <Screen {...params} />);
    // Where its texts have come, the settings must open with no signal too.
    if (route.areas.includes("settings")) import("./components/SettingsDialog").catch(() => {});
  } catch (error) {
    if (mine === visit) show(() => <Problem error={error} />);
  } finally {
    clearTimeout(slow);
  }
}

function followLink(event: MouseEvent) {
  const anchor = event.target instanceof Element && event.target.closest("a");
  if (!anchor || anchor.origin !== location.origin || anchor.download || anchor.target) return;
  if (
    event.defaultPrevented ||
    event.button ||
    event.metaKey ||
    event.ctrlKey ||
    event.shiftKey ||
    event.altKey
  )
    return;
  event.preventDefault();
  anchor.closest("dialog")?.close();
  navigate(anchor.pathname + anchor.search);
}

export function startRouter() {
  app.replaceChildren();
  onNavigation(open);
  document.addEventListener("click", followLink);
  addEventListener("popstate", () => {
    if (location.pathname + location.search === shownAddress) return;
    closeDialogs();
    redraw();
  });
  prefs.on("language", () => drawAgain());
  client.on("replaced", open);
  client.on("online", () => {
    // New files wait for the next screen if a reload would interrupt a game or typing.
    if (outdated() && !document.querySelector("[data-pile], dialog, input:focus")) reloadOnce();
  });
  open();
}
