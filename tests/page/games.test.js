/** What every game must declare, whatever its rules. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES } from "../../client_web/games/catalogue";
import { loadGame } from "../../client_web/games/game";
import { leftHanded } from "../../client_web/games/layout";
import { workedGames } from "./support.js";

const BOXES = ["320x400", "360x520", "412x780", "504x280", "576x320", "768x900", "1270x600", "200x140"];

const textOf = async (path) => (await import(`../../client_web/${path}`)).default;
const slots = (entry) => [...new Set(JSON.stringify(entry).match(/\{\w+\}/g))].sort();

for (const id of GAMES) {
  const game = await loadGame(id);
  const { deal } = workedGames.find((worked) => worked.deal.game === id);

  test(`${id}: its piles lie within any box, for either hand, and no column is covered`, () => {
    for (const box of BOXES) {
      const [boxWidth, boxHeight] = box.split("x").map(Number);
      for (const layout of [game.layout, leftHanded(game.layout)]) {
        const { width, height, spots } = layout(boxWidth, boxHeight);
        assert.deepEqual(Object.keys(spots).sort(), Object.keys(deal.piles).sort());
        for (const [name, { x, y, room }] of Object.entries(spots)) {
          assert.ok(
            x >= 0 && y >= 0 && x + width <= boxWidth && y + height <= boxHeight,
            `${name} in ${box}`,
          );
          const covers = ([other, spot]) =>
            other !== name && Math.abs(spot.x - x) < width && spot.y + height > y;
          if (room) assert.deepEqual(Object.entries(spots).filter(covers), [], `${name} in ${box}`);
        }
      }
    }
  });

  test(`${id}: its text is whole in each language`, async () => {
    const [en, ...others] = await Promise.all(
      ["en", "uk", "ru"].map((language) => textOf(`games/${game.family}/text/${language}`)),
    );
    for (const other of others) {
      assert.deepEqual(Object.keys(other), Object.keys(en));
      for (const [key, entry] of Object.entries(other)) {
        assert.deepEqual(slots(entry), slots(en[key]), key);
        if (typeof entry !== "string") assert.deepEqual(Object.keys(entry), ["one", "few", "many", "other"]);
      }
    }
    const shared = await Promise.all(["table", "learn", "settings"].map((area) => textOf(`text/en/${area}`)));
    const known = Object.assign({}, ...shared, en);
    const needed = [
      `learn.goal.${id}`,
      "learn.try.done",
      "learn.score.start",
      ...Object.keys(game.lesson.rules).map((name) => `learn.rules.${name}`),
      ...game.lesson.tips.map((name) => `learn.tips.${name}`),
      ...game.keys.map(([meaning]) => `keys.${meaning}`),
      ...Object.keys(deal.piles).map((name) => `pile.${name.replace(/\d+/, "")}`),
    ];
    assert.deepEqual(
      needed.filter((key) => !known[key]),
      [],
    );
  });
}
