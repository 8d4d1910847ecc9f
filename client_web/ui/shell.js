import { render } from "preact";
import { fill, h } from "../dom.js";
import { Refusal } from "../net/link.js";
import { t } from "../text/text.js";
import { explain, linkButton } from "./controls.js";
import { icon, iconButton } from "./icons.js";
import { showSettings } from "./settings.js";

/** @typedef {import("../dom.js").Child} Child */

const NAME = "Same Deal";
const SPINNER_AFTER_MS = 400;
/** @type {[string, import("./icons.js").IconName, string][]} */
const SECTIONS = [
  ["/daily", "calendar", "nav.daily"],
  ["/ladder", "trophy", "nav.ladder"],
  ["/watch", "eye", "nav.watch"],
  ["/learn", "book", "nav.learn"],
  ["/me", "person", "nav.me"],
];

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
let shown = 0;

/**
 * Puts a screen up, and starts a keyboard or a screen reader at its top.
 * @param {string} title
 * @param {HTMLElement} main
 * @param {Child} [header]
 */
export function showScreen(title, main, header) {
  document.title = title ? `${title} · ${NAME}` : NAME;
  app.inert = false;
  render(null, app);
  main.dataset.old = "";
  fill(app, header, main);
  main.tabIndex = -1;
  if (shown++) main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/**
 * A screen that scrolls, under the site's header.
 * @param {string} title
 * @param {...Child} children
 */
export function showPage(title, ...children) {
  const sections = SECTIONS.map(([href, picture, label]) =>
    h(
      "a",
      { class: "button quiet", href, "aria-current": location.pathname.startsWith(href) ? "page" : null },
      icon(picture),
      h("span", null, t(label)),
    ),
  );
  const logo = h("img", { src: document.querySelector("link[rel=icon]")?.getAttribute("href"), alt: "" });
  const settings = iconButton("settings", t("settings"), showSettings);
  settings.dataset.action = "settings";
  const header = h(
    "header",
    { class: "site" },
    h("a", { class: "brand", href: "/" }, logo, h("span", null, NAME)),
    h("nav", null, sections, settings),
  );
  showScreen(title, h("main", { class: "page" }, ...children), header);
}

/**
 * Keeps the old screen in view but out of use, and shows a spinner if the next one is slow.
 * @param {import("../scope.js").Scope} scope
 */
export async function showWaiting(scope) {
  const before = shown;
  app.inert = true;
  await scope.sleep(SPINNER_AFTER_MS);
  if (shown === before)
    showPage("", h("h1", { class: "spinner" }, h("span", { class: "sr-only" }, t("loading"))));
}

/** @param {unknown} error */
export async function showProblem(error) {
  const refused = error instanceof Refusal;
  if (!refused) console.error(error);
  const text = refused ? await explain(error) : t("problem.unknown");
  const home = linkButton(t("nav.home"), "/", "primary");
  const title = t("problem.title");
  showPage(title, h("section", { class: "panel notice" }, h("h1", null, title), h("p", null, text), home));
}

/**
 * A titled box on a page.
 * @param {Child} title
 * @param {...Child} children
 */
export const panel = (title, ...children) =>
  h("section", { class: "panel" }, h("h2", null, title), ...children);
