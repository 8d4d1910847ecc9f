import { fill, h, setText } from "../dom.js";
import { gameName } from "../games.js";
import { load } from "../loader.js";
import { link } from "../net/link.js";
import { State } from "../room/states.js";
import { formatTime, t } from "../text/text.js";
import { icon, iconButton } from "../ui/icons.js";
import { showScreen } from "../ui/shell.js";

const NEWS_MS = 4000;
/** The bar counts the room's end down from here: a little over what a host's call leaves. */
export const LAST_CALL_MS = 125000;

/**
 * A screen that fills the window and never scrolls: a bar, a rail beside or above, and the cards.
 * @param {string} game
 * @param {string} backAddress
 */
export function showFrame(game, backAddress) {
  const back = h(
    "a",
    { class: "button quiet", href: backAddress, "aria-label": t("back"), title: t("back") },
    icon("back"),
  );
  const tools = h("div", { class: "tools" });
  const bar = h("div", { class: "bar" }, back, h("h1", null, gameName(game)), tools);
  const rail = h("div", { class: "rail" });
  const cards = h("div", { class: "cards" });
  const stage = h("main", { class: "stage felt" }, bar, rail, cards);
  showScreen(gameName(game), stage);
  return { stage, bar, tools, rail, cards };
}

/**
 * The frame of a room in play, with what players and spectators both see in its bar: how many
 * watch, the time left at the end, the news, and the menu.
 * @param {import("../scope.js").Scope} scope
 * @param {import("../room/session.js").Session} session
 */
export function showRoomFrame(scope, session, backAddress = "/") {
  const frame = showFrame(session.room.game, backAddress);
  const watchers = h("span", { class: "watchers", role: "img" });
  const ending = h("b", { class: "ending", role: "timer" });
  const news = h("p", { class: "news" });
  const openMenu = async () => (await load(import("./menu.js"), "results")).showMenu(scope, session);
  const menu = iconButton("more", t("menu"), openMenu);
  menu.dataset.action = "menu";
  frame.tools.append(ending, watchers, menu);
  frame.bar.append(news);
  let newsTimer = 0;

  function showWatchers() {
    const count = session.room.spectators;
    watchers.hidden = !count;
    watchers.title = watchers.ariaLabel = t("watching", { count });
    fill(watchers, icon("eye"), count);
  }

  scope.on(session, "change", showWatchers);
  showWatchers();
  scope.every(250, () => {
    const left = (session.room.ends_at ?? Number.POSITIVE_INFINITY) - link.now();
    ending.hidden = left > LAST_CALL_MS || session.room.state !== State.PLAYING;
    if (!ending.hidden) setText(ending, formatTime(left + 999));
  });

  /** @param {string} text Shown for a few seconds, clear of the cards. */
  function tell(text) {
    news.textContent = text;
    clearTimeout(newsTimer);
    newsTimer = setTimeout(() => fill(news), NEWS_MS);
  }

  return { ...frame, tell, openMenu };
}
