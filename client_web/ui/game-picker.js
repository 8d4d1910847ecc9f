import { fill, h } from "../dom.js";
import { FAMILIES, familyName, familyOf, GAMES, variantName } from "../games.js";
import { Refusal } from "../net/refusal.js";
import { recall, remember } from "../storage.js";
import { t } from "../text/text.js";
import { emblem } from "./art.js";

let pickers = 0;

/** The game that the player picked last. */
export const chosenGame = () => GAMES.find((game) => game === recall("game")) ?? GAMES[0];

/**
 * The game that an address names, or a refusal that lists the games.
 * @param {string} name
 */
export function knownGame(name) {
  if (!GAMES.includes(name)) throw new Refusal({ code: "bad_request", reason: "no_such_game" });
  return name;
}

/**
 * The variant that the player picked last in a family.
 * @param {{id: string, games: string[]}} family
 */
export const chosenVariant = ({ id, games }) =>
  games.find((game) => game === recall(`game.${id}`)) ?? games[0];

/** @param {string} game */
export function rememberGame(game) {
  remember("game", game);
  remember(`game.${familyOf(game).id}`, game);
}

/** @param {{games: string[]}} family */
export const familyFace = ({ games }) => [
  emblem(games[games.length - 1]),
  h("b", null, familyName(games[0])),
];

/**
 * The families of games, above the variants of the chosen one. In a form it gives the field "game".
 * @param {string} chosen
 * @param {(game: string) => void} [onPick]
 */
export function gamePicker(chosen, onPick) {
  const variants = h("div");
  const group = `family-${++pickers}`;

  /** @param {string} game */
  function pick(game) {
    rememberGame(game);
    onPick?.(game);
  }

  /** @param {string} game */
  function showVariants(game) {
    const choices = familyOf(game).games.map((value) => {
      const radio = { type: "radio", name: "game", value, checked: value === game };
      return h("label", null, h("input", { ...radio, onchange: () => pick(value) }), variantName(value));
    });
    fill(variants, choices);
  }

  const families = FAMILIES.map((family) => {
    function onchange() {
      showVariants(chosenVariant(family));
      pick(chosenVariant(family));
    }
    // A `form` that names no element keeps these buttons out of the surrounding form's data.
    const radio = { type: "radio", name: group, form: group, value: family.id, onchange };
    return h(
      "label",
      null,
      h("input", { ...radio, checked: family === familyOf(chosen) }),
      familyFace(family),
    );
  });
  showVariants(chosen);
  return h(
    "div",
    { class: "picker" },
    h("div", { class: "games", role: "radiogroup", "aria-label": t("game") }, families),
    h("div", { class: "segments", role: "radiogroup", "aria-label": t("game.variant") }, variants),
  );
}
