import assert from "node:assert/strict";
import { test } from "node:test";
import { loadGame } from "../../client_web/games/game.js";
import { refusalOf } from "../../client_web/table/rules.js";
import { checkGame, readVectorFile, workedGames } from "./support.js";

for (const { name, deal, steps } of workedGames) {
  test(`the prediction agrees with ${name}`, async () => {
    checkGame((await loadGame(deal.game)).rules, deal, steps);
  });
}

test("a refused move gets the server's reason", async () => {
  for (const { about, game, piles, refused } of JSON.parse(readVectorFile("refusals.json"))) {
    const { rules } = await loadGame(game);
    for (const [move, reason] of Object.entries(refused))
      assert.equal(refusalOf(rules, piles, move), reason, `${about}: ${move}`);
  }
});
