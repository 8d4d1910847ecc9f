/** What a room's lobby and a series' page have in common. */
import { announce } from "../announce.js";
import { h } from "../dom.js";
import { load } from "../loader.js";
import { link } from "../net/link.js";
import { t } from "../text/text.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { hasName, nameForm } from "../ui/name.js";
import { nameText } from "../ui/people.js";
import { panel } from "../ui/shell.js";

/** @typedef {import("../scope.js").Scope} Scope */

const BOT_LEVELS = ["easy", "medium", "hard"];

/** @param {(level: string) => unknown} add */
export function botAdder(add) {
  const levels = BOT_LEVELS.map((value) =>
    h("option", { value, selected: value === "medium" }, t(`bot.${value}`)),
  );
  const level = h("select", { "aria-label": t("bot.level") }, levels);
  return h(
    "div",
    { class: "inline" },
    level,
    button([icon("plus"), t("bot.add")], () => add(level.value), "", "add-bot"),
  );
}

/**
 * Asks for a name until the player has chosen one.
 * @param {Scope} scope
 */
export function namePanel(scope) {
  if (hasName()) return null;
  const element = panel(
    t("lobby.name"),
    nameForm(t("save"), () => element.remove()),
  );
  scope.on(link, "renamed", () => element.remove());
  return element;
}

/**
 * Opens "How to play" over the page, so that the seat is kept. The header's link does the same while
 * the scope lasts, and the lesson closes when the race begins.
 * @param {Scope} scope
 * @param {() => string} game
 * @returns {(look?: string) => HTMLElement} Makes a button for it.
 */
export function offerLesson(scope, game) {
  async function open() {
    const { openLesson } = await scope.wait(load(import("../screens/learn/dialog"), "learn"));
    const dialog = await openLesson(game());
    scope.onEnd(() => dialog.close());
  }

  scope.on(document.body, "click", (event) => {
    if (!event.target.closest('.site a[href="/learn"]')) return;
    event.preventDefault();
    event.stopPropagation();
    open();
  });
  return (look = "") => button([icon("book"), t("nav.learn")], open, look, "lesson");
}

/**
 * Tells screen readers who has arrived.
 * @returns {(people: import("../ui/people.js").Person[]) => void}
 */
export function arrivalAnnouncer() {
  let known = new Set();
  return (people) => {
    const names = people.filter(({ player }) => !known.has(player)).map((one) => nameText(one, people));
    if (known.size && names.length) announce(t("lobby.joined", { name: names.join(", ") }));
    known = new Set(people.map(({ player }) => player));
  };
}

/**
 * Fetches the table while people gather, because the countdown is short.
 * @param {string} game
 */
export function prefetchTable(game) {
  load(Promise.all([import("../stage/view.js"), import("../table/load.js")]), "stage")
    .then(([, { loadTable }]) => loadTable(game))
    .catch(() => {}); // The screen that needs them will say what is wrong.
}
