import assert from "node:assert/strict";
import { test } from "node:test";
import { plainSeed } from "../../client_web/games/seed";
import { FORMATS, formatOf } from "../../client_web/screens/room/formats";

test("a seed is the same whichever keyboard typed it", () => {
  const typings = [
    ["mom's", "mom’s", "momʼs", " mom‘s "],
    ['"a" b--c...', "“a”\u00a0b—c…", "«a» b--c…"],
    ["й", "и\u0306"],
  ];
  for (const [plain, ...others] of typings) for (const typed of others) assert.equal(plainSeed(typed), plain);
  assert.equal(plainSeed("Guide-433"), "Guide-433");
});

test("settings are named by the format that describes them truly", () => {
  for (const [name, settings] of Object.entries(FORMATS)) assert.equal(formatOf(settings), name);
  assert.equal(formatOf({ ...FORMATS.sprint, time_limit_s: 1800 }), "race");
  assert.equal(formatOf({ ...FORMATS.race, time_limit_s: 180 }), "race");
  assert.equal(formatOf({ ...FORMATS.sprint, rank_by: "score" }), "moves");
});
