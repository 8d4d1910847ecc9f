import { h } from "../dom.js";
import { GAMES } from "../games.js";
import { t } from "../text/text.js";
import { gameFace } from "./game-picker.js";

/**
 * The four games as links.
 * @param {string} current
 * @param {(game: string) => string} address
 */
export function gameTabs(current, address) {
  const links = GAMES.map((game) =>
    h("a", { href: address(game), "aria-current": game === current ? "page" : null }, gameFace(game)),
  );
  return h("nav", { class: "games tabs", "aria-label": t("game") }, links);
}
