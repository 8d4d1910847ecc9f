import assert from "node:assert/strict";
import { test } from "node:test";
import { hue, shareColours } from "../../client_web/components/colours";
import { markMoves, onOneClock } from "../../client_web/screens/replay/games";
import { timeDigits } from "../../client_web/screens/room/digits";

const timed = (...times) => times.map((time_ms, moves) => ({ time_ms, moves, move: "deal" }));

test("a long think is long for that player, and a hint marks the move after it", () => {
  const quick = timed(0, 1000, 2000, 14_000, 15_000);
  quick[4].move = "undo";
  assert.deepEqual(markMoves(quick, [0, 4], 2), [[], ["hint"], ["turn"], ["think"], ["hint", "undo"]]);
  assert.deepEqual(markMoves(timed(0, 12_000, 24_000, 36_000), [], null).flat(), []);
  assert.deepEqual(markMoves(timed(0), [], null), [[]]);
});

test("two games on one clock run until the longer ends", () => {
  const merged = onOneClock(timed(0, 20, 30), timed(0, 10, 40));
  assert.deepEqual(
    merged.map(({ time_ms, moves, beside }) => `${time_ms}: ${moves} ${beside.moves}`),
    ["0: 0 0", "10: 0 1", "20: 1 1", "30: 2 1", "40: 2 2"],
  );
});

test("twelve players get twelve colours, and a newcomer changes nobody's", () => {
  const players = Array.from({ length: 30 }, (_, at) => `player${at * 12}`);
  shareColours(players.slice(0, 12));
  const hues = players.slice(0, 12).map(hue);
  assert.equal(new Set(hues).size, 12);
  shareColours(players);
  assert.deepEqual(players.slice(0, 12).map(hue), hues);
});

test("a board shows enough digits to explain its order", () => {
  const digits = (...times) => timeDigits(times.map((time_ms) => ({ status: "won", time_ms })));
  assert.deepEqual([digits(61_004, 61_006), digits(61_004, 61_004), digits(5900, 6000)], [3, 0, 0]);
});
