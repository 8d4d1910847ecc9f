import { h } from "../dom.js";
import { gameName } from "../games.js";
import { t } from "../text/text.js";
import { action } from "../ui/controls.js";
import { redrawer } from "../ui/live.js";
import { panel, showPage } from "../ui/shell.js";
import { logList, reportList, roomList, seriesList, showPlayers } from "./lists.js";
import { credentials, isLockedOut, signIn } from "./session.js";

/**
 * @typedef {{
 *   store: boolean, used_memory: number, max_memory: number | null, nodes: number, connections: number,
 *   deal_stock: Record<string, number>,
 * }} Health
 */

const REFRESH_MS = 5000;

/** @param {Health} health */
function healthFigures({ store, used_memory, max_memory, nodes, connections, deal_stock }) {
  const megabytes = (/** @type {number} */ bytes) => Math.round(bytes / 2 ** 20);
  /** @param {[string, string | number][]} pairs */
  const figures = (pairs) =>
    h(
      "dl",
      { class: "health" },
      pairs.map(([name, value]) => h("div", { class: "spread" }, h("dt", null, name), h("dd", null, value))),
    );
  return [
    figures([
      [t("admin.health.store"), t(`admin.health.${store}`)],
      [
        t("admin.health.memory"),
        `${megabytes(used_memory)}${max_memory ? ` / ${megabytes(max_memory)}` : ""}`,
      ],
      [t("admin.health.nodes"), nodes],
      [t("admin.health.connections"), connections],
    ]),
    h("h3", null, t("admin.health.stock")),
    figures(Object.entries(deal_stock).map(([game, count]) => [gameName(game), count])),
  ];
}

/** @param {() => unknown} refresh */
function searchPanel(refresh) {
  const name = h("input", { "aria-label": t("admin.search.name"), required: true, autocomplete: "off" });
  const found = h("div", { class: "contents", "aria-live": "polite" });
  const onsubmit = action(() => showPlayers(found, { name: name.value }, refresh));
  const submit = h("button", { class: "button primary" }, t("admin.search.go"));
  return panel(t("admin.search"), h("form", { class: "inline", onsubmit }, name, submit), found);
}

function showLocked() {
  const words = [t("admin.locked"), h("code", null, "samedeal admin link"), t("admin.once")];
  const title = h("h1", null, t("admin"));
  showPage(t("admin"), h("section", { class: "panel notice" }, title, h("p", { class: "warning" }, words)));
}

/**
 * The overview, kept fresh until the session ends.
 * @param {import("../scope.js").Scope} scope
 */
async function showOverview(scope) {
  /**
   * A panel that redraws from the overview's field of that name.
   * @param {string} name
   * @param {(value: any) => import("../dom.js").Child} draw
   */
  function livePanel(name, draw) {
    const body = h("div", { class: "contents", "data-panel": name });
    return { name, element: panel(t(`admin.${name}`), body), draw: redrawer(body, draw) };
  }

  const panels = [
    livePanel("reports", (reports) => reportList(reports, refresh)),
    livePanel("rooms", (rooms) => roomList(rooms, refresh)),
    livePanel("series", (series) => seriesList(series, refresh)),
    livePanel("health", healthFigures),
    livePanel("log", logList),
  ];

  async function refresh() {
    try {
      const overview = await scope.ask("admin_overview", credentials());
      for (const { name, draw } of panels) draw(overview[name]);
    } catch (error) {
      if (!isLockedOut(error)) throw error;
      scope.end();
      showLocked();
    }
  }

  await scope.wait(refresh());
  scope.poll(REFRESH_MS, refresh);
  const [reports, rooms, series, health, log] = panels.map(({ element }) => element);
  showPage(
    t("admin"),
    h("h1", null, t("admin")),
    h(
      "div",
      { class: "columns" },
      h("div", { class: "stack" }, reports, searchPanel(refresh), rooms, series),
      h("div", { class: "stack" }, health, log),
    ),
  );
}

/**
 * The screen at `/admin`: moderation and the server's health, for whoever holds the operator's link.
 * @param {import("../scope.js").Scope} scope
 */
export async function mount(scope) {
  let overview = scope.child();

  async function open() {
    await signIn(scope);
    overview.end();
    overview = scope.child();
    await showOverview(overview);
  }

  // A new link pasted into this tab changes only the hash.
  scope.on(window, "hashchange", action(open));
  await open();
}
