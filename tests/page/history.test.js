import assert from "node:assert/strict";
import { test } from "node:test";
import { afterMove, NO_HISTORY, undosToLastDeal } from "../../client_web/table/history";

import { savedHistory, savePosition } from "../../client_web/table/saved";

const after = (moves) => moves.split(" ").reduce(afterMove, NO_HISTORY);

test("undone moves can be redone in order, until another move is made", () => {
  assert.deepEqual(after("t1-t2 deal t3-t4 undo undo"), { line: ["t1-t2"], undone: ["t3-t4", "deal"] });
  assert.deepEqual(after("t1-t2 deal t3-t4 undo undo deal").undone, ["t3-t4"]);
  assert.deepEqual(after("t1-t2 deal t3-t4 undo undo t5-t6").undone, []);
});

test("nothing is redone past the undo of a move that was made elsewhere", () => {
  assert.deepEqual(after("t1-t2 undo undo").undone, []);
});

test("going back stops just after the last deal that was played from", () => {
  const undos = (moves) => undosToLastDeal(after(moves));
  assert.equal(undos("t1-t2 deal t3-t4 t5-t6"), 2);
  assert.equal(undos("deal t3-t4 deal deal"), 3);
  assert.equal(undos("deal t3-t4 deal t5-t6 undo undo"), 1);
  assert.deepEqual(["t1-t2 t3-t4", "t1-t2 deal", "deal deal"].map(undos), [0, 0, 0]);
});

test("a saved history fits only its own game at its own move, and only a few are kept", () => {
  for (const room of "abcde")
    savePosition({ room, player: "me", moves: 1 }, { piles: {}, history: after("deal") });
  const kept = (room, moves) => savedHistory({ room, player: "me" }, moves).line.length > 0;
  assert.deepEqual([kept("e", 1), kept("e", 2), kept("b", 1), kept("a", 1)], [true, false, true, false]);
});
