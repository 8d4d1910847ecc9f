import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { moveText, sizeOf, UNSEEN } from "../../client_web/games/cards";
import { deal as dealCards } from "../../client_web/games/deal";
import { cardMoves, isWon, predict, refusalOf } from "../../client_web/games/moves";

const VECTORS = new URL("../vectors/", import.meta.url);

export const readVectorFile = (name) => readFileSync(new URL(name, VECTORS), "utf8");

/** Each worked game, as its name, its deal and its steps. */
export const workedGames = readdirSync(VECTORS)
  .filter((name) => name.endsWith(".jsonl"))
  .map((name) => {
    const [deal, ...steps] = readVectorFile(name).trim().split("\n").map(JSON.parse);
    return { name, deal, steps };
  });

/** A seeded source of choices. */
export function chance(seed) {
  let state = seed * 7919 + 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  return { below, pick: (choices) => choices[below(choices.length)] };
}

export const legalMoves = (rules, piles) => [
  ...cardMoves(rules, piles).map(moveText),
  ...(refusalOf(rules, piles, "deal") ? [] : ["deal"]),
];

export const mapPiles = (piles, change) =>
  Object.fromEntries(Object.entries(piles).map(([name, pile]) => [name, change(pile, name)]));

/** The piles as the server sends them. */
export const asSent = (piles) => mapPiles(piles, ({ down, up }) => ({ down, up }));

export const countCards = (piles) => Object.values(piles).reduce((sum, pile) => sum + sizeOf(pile), 0);

/** Holds the page's rules to a game that the server's rules played. */
export function checkGame(rules, deal, steps) {
  let piles = deal.piles;
  for (const [at, { move, legal, refused = {}, piles: changed }] of steps.entries()) {
    const where = `${deal.game}, seed ${deal.seed}, move ${at + 1}: ${move}`;
    const expected = legal.split(" ").filter((other) => other && other !== "undo");
    assert.deepEqual(legalMoves(rules, piles).sort(), expected.sort(), where);
    for (const [wrong, reason] of Object.entries(refused))
      assert.equal(refusalOf(rules, piles, wrong), reason, `${where}, after ${wrong}`);

    const before = JSON.stringify(piles);
    const next = { ...piles, ...changed };
    const predicted = move === "undo" ? next : predict(rules, piles, move);
    assert.equal(JSON.stringify(piles), before, `${where} changed the table that it was given`);
    assert.equal(countCards(predicted), countCards(piles), where);
    // Cards from the stock may complete a run, which nobody can foresee.
    const surprise = move === "deal" && !piles.waste && Object.keys(changed).some((name) => name[0] === "f");
    const revealed = mapPiles(predicted, ({ down, up }, name) => ({
      down,
      up: up.map((card, place) => (card === UNSEEN ? next[name].up[place] : card)),
    }));
    if (!surprise) assert.deepEqual(revealed, asSent(next), where);
    // What the prediction remembers is carried on, so that a wrong memory fails a later move.
    piles = mapPiles(next, ({ down, up }, name) =>
      move === "undo" || surprise ? { down, up } : { down, up, under: predicted[name].under },
    );
  }
}

/** A game with every card known, as the server holds it. */
export function createDealer(game, seed) {
  const positions = [dealCards(game, seed)];
  return {
    piles: () => positions.at(-1),
    view: () => asSent(positions.at(-1)),
    depth: () => positions.length - 1,
    play(move) {
      if (move === "undo") positions.pop();
      else positions.push(predict(game.rules, positions.at(-1), move));
    },
  };
}

/** Holds a game that the page deals itself, hidden cards and all, to one that the server's rules played. */
export function checkDealtGame(game, deal, steps) {
  const dealer = createDealer(game, String(deal.seed));
  let expected = deal.piles;
  assert.deepEqual(dealer.view(), expected, `${deal.game}, seed ${deal.seed}`);
  for (const [at, { move, piles, score, progress }] of steps.entries()) {
    const where = `${deal.game}, seed ${deal.seed}, move ${at + 1}: ${move}`;
    dealer.play(move);
    expected = { ...expected, ...piles };
    assert.deepEqual(dealer.view(), expected, where);
    assert.deepEqual(
      [game.rules.startScore - at - 1, isWon(dealer.piles())],
      [score, progress === 100],
      where,
    );
  }
}
