import { fill, h, setText } from "../dom.js";
import { gameName } from "../games.js";
import { t } from "../text/text.js";
import { action } from "../ui/controls.js";
import { icon, iconButton } from "../ui/icons.js";
import { showScreen } from "../ui/shell.js";
import { keepAwake } from "./awake.js";
import { watchDeadlines } from "./deadlines.js";
import { showMenu } from "./menu.js";

/** @typedef {import("../room/session.js").Place["back"]} Back */

const NEWS_MS = 4000;

/**
 * The stage: a screen that fills the window and never scrolls. It has a bar, a rail beside or above, and the cards.
 * @param {string} game
 * @param {Back} back
 */
export function showFrame(game, back) {
  const label = t("back");
  const exit =
    typeof back === "string"
      ? h("a", { class: "button quiet", href: back, "aria-label": label, title: label }, icon("back"))
      : iconButton("back", label, action(back));
  const tools = h("div", { class: "tools" });
  const heading = h("h1", null, gameName(game));
  const bar = h("div", { class: "bar" }, exit, heading, tools);
  const rail = h("div", { class: "rail" });
  const cards = h("div", { class: "cards" });
  const stage = h("main", { class: "stage felt" }, bar, rail, cards);
  showScreen(gameName(game), stage);
  return { stage, bar, heading, tools, rail, cards };
}

/**
 * The stage of a room in play, with what players and spectators both see in its bar: how many
 * watch, the time left at the end, the news, and the menu.
 * @param {import("../scope.js").Scope} scope
 * @param {import("../room/session.js").Session} session
 * @param {Back} [back]
 */
export function showRoomFrame(
  scope,
  session,
  back = session.watching?.player ? () => session.watch() : session.back,
) {
  const frame = showFrame(session.room.game, back);
  const watchers = h("span", { class: "watchers", role: "img" });
  const news = h("p", { class: "news" });
  const openMenu = () => showMenu(scope, session);
  const menu = iconButton("more", t("menu"), openMenu);
  menu.dataset.action = "menu";
  let warning = "";
  let newsTimer = 0;
  let watching = -1;

  /** @param {string} text Shown for a few seconds, clear of the cards. */
  function tell(text) {
    setText(news, warning || text);
    clearTimeout(newsTimer);
    newsTimer = setTimeout(() => setText(news, warning), NEWS_MS);
  }

  /** @param {string} text Stays, in place of any news, until it is replaced by "". */
  function warn(text) {
    warning = text;
    setText(news, text);
  }

  function showWatchers() {
    const count = session.room.spectators;
    if (count === watching) return;
    watching = count;
    watchers.hidden = !count;
    watchers.title = watchers.ariaLabel = t("watching", { count });
    fill(watchers, icon("eye"), count);
  }

  frame.tools.append(watchDeadlines(scope, session, { tell, warn }), watchers, menu);
  frame.bar.append(news);
  scope.on(session, "change", showWatchers);
  showWatchers();
  if (session.watching || !session.kind.pausesWhenAway(session.room)) keepAwake(scope);
  return { ...frame, tell, openMenu };
}
