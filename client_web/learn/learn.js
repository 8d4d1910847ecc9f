/** "How to play": the aim, the rules in pictures, a move to try, tips and controls. */
import { h } from "../dom.js";
import { familyOf } from "../table/cards.js";
import { shortcutList } from "../table/shortcuts.js";
import { t } from "../text/text.js";
import { LESSONS } from "./lessons.js";
import { ribbon, rulePicture } from "./pictures.js";
import { mountPractice } from "./practice.js";

/**
 * @param {HTMLElement} el
 * @param {{game: string}} options
 */
export function mountLearn(el, { game }) {
  const { goal, rules, tips, first } = LESSONS[game];
  const family = familyOf(game);
  /** A board measures its box, so each is drawn once the page holds it. @type {(() => {destroy(): void})[]} */
  const drawings = [];

  /** @type {(kind: string, draw: import("./pictures.js").Drawing) => HTMLElement} */
  function picture(kind, draw) {
    const box = h("div", { class: `${kind} felt`, "aria-hidden": true });
    drawings.push(() => draw(box));
    return box;
  }

  /** @type {(name: string, ...children: import("../dom.js").Child[]) => HTMLElement} */
  const section = (name, ...children) =>
    h("section", null, h("h2", null, t(`learn.${name}.title`)), ...children);
  /** @type {(group: string, names: string[]) => HTMLElement} */
  const list = (group, names) =>
    h(
      "ul",
      null,
      names.map((name) => h("li", null, t(`learn.${group}.${name}`))),
    );

  const figures = Object.entries(rules).map(([name, piles]) =>
    h(
      "figure",
      null,
      picture("rule-picture", rulePicture(game, piles)),
      h("figcaption", null, t(`learn.rules.${name}`)),
    ),
  );
  const practice = section("try");
  const root = h(
    "div",
    { class: "learn" },
    section("goal", h("p", null, t(`learn.goal.${game}`)), picture("ribbon", ribbon(game, goal))),
    section("rules", h("div", { class: "rule-figures" }, figures)),
    practice,
    h(
      "div",
      { class: "learn-notes" },
      section("tips", list("tips", tips)),
      section("score", list("score", [family, "undo", "hints"])),
      section("controls", list("controls", ["tap", "drag", "hold", "play_out"])),
      h("section", null, h("h2", null, t("keys.title")), shortcutList(game)),
    ),
  );
  el.append(root);
  const boards = [...drawings.map((draw) => draw()), mountPractice(practice, game, first)];

  return {
    destroy() {
      for (const board of boards) board.destroy();
      root.remove();
    },
  };
}
