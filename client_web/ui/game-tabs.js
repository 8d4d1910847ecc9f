import { h } from "../dom.js";
import { FAMILIES, familyOf, variantName } from "../games.js";
import { t } from "../text/text.js";
import { chosenVariant, familyFace, rememberGame } from "./game-picker.js";

/**
 * The game picker, as links.
 * @param {string} current
 * @param {(game: string) => string} address
 */
export function gameTabs(current, address) {
  /**
   * @param {string} game
   * @param {import("../dom.js").Child} label
   */
  function tab(game, label) {
    const onclick = () => rememberGame(game);
    return h("a", { href: address(game), "aria-current": game === current ? "page" : null, onclick }, label);
  }

  const own = familyOf(current);
  const families = FAMILIES.map((family) =>
    tab(family === own ? current : chosenVariant(family), familyFace(family)),
  );
  const variants = own.games.map((game) => tab(game, variantName(game)));
  return h(
    "nav",
    { class: "picker", "aria-label": t("game") },
    h("div", { class: "games tabs" }, families),
    h("div", { class: "segments" }, h("div", null, variants)),
  );
}
