/** Reads games as JSON from standard input, and fails unless the page's rules agree with them. */
import { json } from "node:stream/consumers";
import { loadGame } from "../../client_web/games/game";
import { checkDealtGame, checkGame } from "./support.js";

const games = await json(process.stdin);
for (const [deal, ...steps] of games) {
  const game = await loadGame(deal.game);
  checkGame(game.rules, deal, steps);
  checkDealtGame(game, deal, steps);
}
console.log(games.length);
