/** "How to play": the aim, the rules in pictures, a move to try, tips and controls. */
import { h } from "../dom.js";
import { shortcutList } from "../table/shortcuts.js";
import { gameText } from "../table/words.js";
import { t } from "../text/text.js";
import { ribbon, rulePicture } from "./pictures.js";
import { mountPractice } from "./practice.js";

/**
 * A picture maps piles to their cards, bottom first: "#" is a face-down card, a star marks a card in
 * hand, and a last "yes" or "no" says whether the move is allowed.
 * @typedef {Record<string, string>} Picture
 *
 * @typedef {object} FirstMove The start of a real deal.
 * @property {string} seed
 * @property {Picture} table Its piles that have cards.
 * @property {Record<string, string>} turned The card that playing from each pile turns up.
 * @property {string} move
 *
 * @typedef {object} Lesson The names of its rules and tips are keys of the game's text.
 * @property {string} goal A row of cards.
 * @property {Record<string, Picture>} rules
 * @property {string[]} tips
 * @property {FirstMove} first
 */

/**
 * @param {HTMLElement} el
 * @param {{game: import("../games/game.js").Game}} options
 */
export function mountLearn(el, { game }) {
  const { goal, rules, tips } = game.lesson;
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
      names.map((name) => h("li", null, gameText(game, `learn.${group}.${name}`))),
    );

  const figures = Object.entries(rules).map(([name, piles]) =>
    h(
      "figure",
      null,
      picture("rule-picture", rulePicture(game, piles)),
      h("figcaption", null, gameText(game, `learn.rules.${name}`)),
    ),
  );
  const practice = section("try");
  const root = h(
    "div",
    { class: "learn" },
    section(
      "goal",
      h("p", null, gameText(game, `learn.goal.${game.id}`)),
      picture("ribbon", ribbon(game, goal.split(" "))),
    ),
    section("rules", h("div", { class: "rule-figures" }, figures)),
    practice,
    h(
      "div",
      { class: "learn-notes" },
      section("tips", list("tips", tips)),
      section("score", list("score", ["start", "undo", "hints"])),
      section("controls", list("controls", ["tap", "drag", "hold", ...(game.finish ? ["play_out"] : [])])),
      h("section", null, h("h2", null, t("keys.title")), shortcutList(game)),
    ),
  );
  el.append(root);
  const boards = [...drawings.map((draw) => draw()), mountPractice(practice, game)];

  return {
    destroy() {
      for (const board of boards) board.destroy();
      root.remove();
    },
  };
}
