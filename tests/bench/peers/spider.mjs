// Two-suit Spider as docs/rules.md has it, for the peers to check their moves with.
// A table is plain data, changed in place, which suits both frameworks.

import { createHash } from "node:crypto";

const RANKS = "A23456789TJQK";
const MOVE = /^t(10|[1-9])-t(10|[1-9])(?:x(\d+))?$/;
const COLUMNS = Array.from({ length: 10 }, (_, index) => `t${index + 1}`);

const rank = (card) => RANKS.indexOf(card[0]);
const follows = (card, under) => under[1] === card[1] && rank(under) === rank(card) + 1;
const links = (cards) => cards.reduce((sum, card, at) => sum + (at > 0 && follows(card, cards[at - 1])), 0);

export function newTable(seed) {
  const cards = [..."SHSHSHSH"]
    .flatMap((suit) => [...RANKS].map((name) => name + suit))
    .map((card, index) => [
      createHash("sha256").update(`samedeal-v1:spider2:${seed}:${index}`).digest(),
      card,
    ])
    .sort(([one], [other]) => Buffer.compare(one, other))
    .map(([, card]) => card);
  const piles = { stock: { down: cards.slice(54), up: [] } };
  COLUMNS.forEach((name, column) => {
    const down = cards.slice(0, 54).filter((_, index) => index % 10 === column);
    piles[name] = { up: down.splice(-1), down };
  });
  for (let number = 1; number <= 8; number++) piles[`f${number}`] = { down: [], up: [] };
  return { piles, undos: [], moves: 0, cleared: 0, merit: 0 };
}

export function standing({ moves, merit, cleared }) {
  return { moves, score: 500 - moves, progress: Math.floor((100 * merit) / 140), won: cleared === 8 };
}

/** What a player may see of the named piles. */
export function show(table, names = Object.keys(table.piles)) {
  const shown = {};
  for (const name of names) shown[name] = { down: table.piles[name].down.length, up: table.piles[name].up };
  return shown;
}

/** Gives the names of the piles that changed, or null for an illegal move. */
export function play(table, move) {
  const changed = move === "undo" ? undo(table) : advance(table, move);
  if (changed) table.moves++;
  return changed;
}

function undo(table) {
  const earlier = table.undos.pop();
  if (!earlier) return null;
  Object.assign(table.piles, earlier.piles);
  table.cleared = earlier.cleared;
  table.merit = earlier.merit;
  return Object.keys(earlier.piles);
}

function advance(table, move) {
  const changes = move === "deal" ? dealt(table.piles) : shifted(table.piles, move);
  if (!changes) return null;
  const earlier = { piles: {}, cleared: table.cleared, merit: table.merit };
  for (const name of Object.keys(changes)) if (name !== "stock") settle(table, name, changes);
  for (const name in changes) {
    earlier.piles[name] = table.piles[name];
    table.piles[name] = changes[name];
  }
  table.undos.push(earlier);
  return Object.keys(changes);
}

function dealt(piles) {
  const stock = piles.stock.down;
  if (!stock.length || COLUMNS.some((name) => !piles[name].up.length)) return null;
  const changes = { stock: { down: stock.slice(10), up: [] } };
  COLUMNS.forEach((name, index) => {
    changes[name] = { down: piles[name].down, up: [...piles[name].up, stock[index]] };
  });
  return changes;
}

function shifted(piles, move) {
  const [, from, to, count = 1] = MOVE.exec(move) ?? [];
  if (from === to) return null;
  const [source, target] = [piles[`t${from}`], piles[`t${to}`]];
  const run = source.up.slice(-count);
  if (run.length < count || links(run) !== run.length - 1) return null;
  if (target.up.length && rank(target.up.at(-1)) !== rank(run[0]) + 1) return null;
  return {
    [`t${from}`]: { down: source.down, up: source.up.slice(0, -count) },
    [`t${to}`]: { down: target.down, up: [...target.up, ...run] },
  };
}

/** Removes a finished run from a changed column, turns its top card, and counts the progress. */
function settle(table, name, changes) {
  const column = changes[name];
  table.merit += links(column.up) - links(table.piles[name].up);
  if (column.up.length >= 13 && links(column.up.slice(-13)) === 12) {
    const run = column.up.splice(-13);
    changes[`f${++table.cleared}`] = { up: run.splice(-1), down: run };
  }
  if (!column.up.length && column.down.length) {
    column.up = column.down.slice(-1);
    column.down = column.down.slice(0, -1);
    table.merit++;
  }
}
