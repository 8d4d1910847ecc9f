import { load } from "../loader.js";
import { loadTable } from "../table/load.js";

/**
 * Fetches a room's screen and a game's table ahead of need, so that no game waits for its files.
 * @param {string} game
 */
export function fetchTable(game) {
  const screens = load(Promise.all([import("../stage/view.js"), import("./screen.js")]), "stage");
  // The screen that needs them will say what is wrong.
  Promise.all([screens, loadTable(game)]).catch(() => {});
}
