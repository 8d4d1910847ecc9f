import { loadGame } from "../games/game.js";
import { familyOf } from "../games.js";
import { load } from "../loader.js";
import { loadText } from "../text/text.js";

/** @type {Map<string, import("../text/text.js").Part>} */
const texts = new Map();

/** A game's keys are filed under its family, so that two games can word one key differently. */
function textOf(/** @type {string} */ family) {
  const part =
    texts.get(family) ??
    (async (/** @type {string} */ language) => {
      const { default: own } = await import(`../games/${family}/text/${language}.js`);
      return { default: Object.fromEntries(Object.keys(own).map((key) => [`${family}.${key}`, own[key]])) };
    });
  texts.set(family, part);
  return part;
}

/**
 * Fetches all that a table needs to show one game.
 * @param {string} id
 */
export async function loadTable(id) {
  const parts = Promise.all([loadGame(id), loadText(textOf(familyOf(id).id))]);
  const [game] = await load(parts, "table");
  return game;
}
