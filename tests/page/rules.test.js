import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES } from "../../client_web/games/catalogue";
import { deal as dealCards, shuffle } from "../../client_web/games/deal";
import { loadGame } from "../../client_web/games/game";
import { plainHint } from "../../client_web/games/hint";
import { predict, refusalOf } from "../../client_web/games/moves";
import { readSeed } from "../../client_web/games/seed";
import { checkDealtGame, checkGame, readVectorFile, workedGames } from "./support.js";

for (const { name, deal, steps } of workedGames) {
  test(`the prediction agrees with ${name}`, async () => {
    checkGame((await loadGame(deal.game)).rules, deal, steps);
  });

  test(`the page's own deal agrees with ${name}`, async () => {
    const game = await loadGame(deal.game);
    if (!game.rules.numberedDeal?.(deal.seed))
      assert.equal(shuffle(game, deal.seed).join(" "), deal.shuffled);
    checkDealtGame(game, deal, steps);
  });
}

for (const id of GAMES) {
  test(`${id}: plain hints are legal, and following them comes to an end`, async () => {
    const game = await loadGame(id);
    let cardMoves = 0;
    for (const seed of ["1", "2", "3"]) {
      const line = [dealCards(game, seed)];
      const next = () => plainHint(game, line.at(-1), line.slice(-200));
      for (let move = next(); move; move = next()) {
        assert.equal(refusalOf(game.rules, line.at(-1), move), null);
        line.push(predict(game.rules, line.at(-1), move));
        cardMoves += move !== "deal";
        assert.ok(line.length < 1500, `seed ${seed}`);
      }
    }
    assert.ok(cardMoves > 20, `only ${cardMoves} cards moved`);
  });
}

test("a refused move gets the server's reason", async () => {
  for (const { about, game, piles, refused } of JSON.parse(readVectorFile("refusals.json"))) {
    const { rules } = await loadGame(game);
    for (const [move, reason] of Object.entries(refused))
      assert.equal(refusalOf(rules, piles, move), reason, `${about}: ${move}`);
  }
});

test("a typed seed means what it means to the server", () => {
  for (const [game, typed, seed] of JSON.parse(readVectorFile("seeds.json")))
    assert.equal(readSeed(game, typed).seed || null, seed, `${game}: ${typed}`);
});
