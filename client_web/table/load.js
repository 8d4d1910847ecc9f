import { loadStyle } from "../dom.js";
import { load } from "../loader.js";

/**
 * Fetches all that a table needs to show one game.
 * @param {string} id
 */
export async function loadTable(id) {
  await load(loadStyle("cards"), "table");
  return id;
}
