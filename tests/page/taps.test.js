/** Where a tap sends cards, and the ends that are played out for the player. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { sizeOf } from "../../client_web/games/cards";
import { GAMES } from "../../client_web/games/catalogue";
import { loadGame } from "../../client_web/games/game";
import { bestMove, predict, refusalOf } from "../../client_web/games/moves";
import { mapPiles, workedGames } from "./support.js";

/** The piles that are not named hold one queen, or nothing if they are no column. */
async function tap(id, table, source, count = 1) {
  const { piles } = workedGames.find(({ deal }) => deal.game === id).deal;
  const cards = (name) => table[name] ?? (name[0] === "t" ? "QS" : "");
  const drawn = mapPiles(piles, (_, name) => ({ down: 0, up: cards(name).match(/\w\w/g) ?? [] }));
  return bestMove(await loadGame(id), drawn, source, count);
}

test("Klondike: home comes before a column, and a king does not hop between empty columns", async () => {
  assert.equal(await tap("klondike1", { waste: "2H", t1: "3S", f2: "AH" }, "waste"), "waste-f2");
  assert.equal(await tap("klondike1", { t1: "5D KS QH", t2: "" }, "t1", 2), "t1-t2x2");
  assert.equal(await tap("klondike1", { t1: "KS QH", t2: "" }, "t1", 2), undefined);
});

test("FreeCell: a column, then a cell, then an empty column, which a king takes first", async () => {
  assert.equal(await tap("freecell", { t1: "2S 6H", t2: "", t3: "7C" }, "t1"), "t1-t3");
  assert.equal(await tap("freecell", { t1: "2S 6H", t2: "", r1: "9D" }, "t1"), "t1-r2");
  assert.equal(await tap("freecell", { t1: "2S KH", t2: "" }, "t1"), "t1-t2");
  assert.equal(await tap("freecell", { r1: "6H", t2: "" }, "r1"), "r1-t2");
  assert.equal(await tap("freecell", { r1: "6H" }, "r1"), undefined);
});

test("Shady Lanes: a lone card goes to an empty column only if that brings down its reserve", async () => {
  assert.equal(await tap("shady-lanes", { t1: "5H", t2: "", r1: "9C" }, "t1"), "t1-t2");
  assert.equal(await tap("shady-lanes", { t1: "5H", t2: "" }, "t1"), undefined);
});

for (const id of GAMES.filter((game) => game !== "freecell")) {
  test(`${id}: a line that is offered to play the game out is legal, and wins`, async () => {
    const { rules, finish } = await loadGame(id);
    const { deal, steps } = workedGames.find(({ name }) => name === `${id}-win.jsonl`);
    let piles = deal.piles;
    let offers = 0;
    for (const { move, piles: changed } of steps) {
      let end = piles;
      const line = finish(piles) ?? [];
      for (const step of line) {
        assert.equal(refusalOf(rules, end, step), null);
        end = predict(rules, end, step);
      }
      if (line.length) assert.ok(Object.keys(end).every((name) => name[0] === "f" || !sizeOf(end[name])));
      offers += Number(line.length > 0);
      const predicted = move === "undo" ? {} : predict(rules, piles, move);
      piles = mapPiles({ ...piles, ...changed }, (pile, name) => ({
        ...pile,
        under: predicted[name]?.under,
      }));
    }
    assert.ok(offers > 0);
  });
}
