/** Prints what the page declares about its games, for the server's rules to check. */

import { GAMES } from "../../client_web/games/catalogue";
import { loadGame } from "../../client_web/games/game";
import common from "../../client_web/text/en/table";

async function describe(id) {
  const { family, lesson } = await loadGame(id);
  const { default: own } = await import(`../../client_web/games/${family}/text/en`);
  return [id, { first: lesson.first, keys: Object.keys({ ...common, ...own }) }];
}

console.log(JSON.stringify(Object.fromEntries(await Promise.all(GAMES.map(describe)))));
