import assert from "node:assert/strict";
import { test } from "node:test";
import { createStandings } from "../../client_web/net/standings.js";

const row = (n, player, more) => ({
  n,
  player,
  name: player,
  moves: 0,
  score: 500,
  progress: 0,
  time_ms: 0,
  ...more,
});

test("a tick becomes standings, by the numbers that its room was given last", () => {
  const standings = createStandings();
  assert.equal(standings.expand({ room: "A", rows: [[0, 1, 1, 1]] }), null);
  standings.note({ room: "A", order: ["ann", "bob"], rows: [row(0, "ann"), row(1, "bob")] });
  standings.note({ room: "B", order: ["cat"], rows: [row(1, "cat")] });
  const moved = { moves: 3, score: 497, progress: 7, time_ms: 900 };
  assert.deepEqual(standings.expand({ room: "A", rows: [[1, 3, 7, 900]], order: [1, 0] }), {
    room: "A",
    order: ["bob", "ann"],
    rows: [row(1, "bob", moved)],
  });

  standings.note({ room: "A", order: ["bob", "ann"], rows: [row(0, "ann", { name: "Anna" })] });
  assert.deepEqual(
    standings.expand({
      room: "A",
      rows: [
        [0, 3, 7, 900],
        [1, 5, 7, 950],
      ],
    }),
    {
      room: "A",
      order: ["bob", "ann"],
      rows: [
        row(0, "ann", { ...moved, name: "Anna" }),
        row(1, "bob", { moves: 5, score: 495, progress: 7, time_ms: 950 }),
      ],
    },
  );

  // Joining again numbers the players afresh.
  standings.note({ room: "A", order: ["bob", "ann"], rows: [row(0, "bob"), row(1, "ann")] });
  assert.deepEqual(standings.expand({ room: "A", rows: [[0, 3, 7, 900]] }).rows, [row(0, "bob", moved)]);
});
