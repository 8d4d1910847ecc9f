/** Prints what the page declares about its games, for the server's rules to check. */
import { loadGame } from "../../client_web/games/game.js";
import { GAMES } from "../../client_web/games.js";
import common from "../../client_web/text/en/table.js";

async function describe(id) {
  const { family, lesson } = await loadGame(id);
  const { default: own } = await import(`../../client_web/games/${family}/text/en.js`);
  return [id, { first: lesson.first, keys: Object.keys({ ...common, ...own }) }];
}

console.log(JSON.stringify(Object.fromEntries(await Promise.all(GAMES.map(describe)))));
