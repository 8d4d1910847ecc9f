import { h } from "../dom.js";
import { GAMES } from "../games.js";
import { t } from "../text/text.js";
import { emblem } from "./art.js";

/** @param {string} game */
export function gameFace(game) {
  return [emblem(game), h("b", null, t(`family.${game}`)), h("small", null, t(`variant.${game}`))];
}

/**
 * The four games as radio buttons, named "game".
 * @param {string} chosen
 * @param {(game: string) => void} [onPick]
 */
export function gamePicker(chosen, onPick) {
  const choices = GAMES.map((value) =>
    h(
      "label",
      null,
      h("input", {
        type: "radio",
        name: "game",
        value,
        checked: value === chosen,
        onchange: () => onPick?.(value),
      }),
      gameFace(value),
    ),
  );
  return h("div", { class: "games", role: "radiogroup", "aria-label": t("game") }, choices);
}
