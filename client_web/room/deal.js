import { GAMES } from "../games.js";
import { plainSeed } from "../lobby/seed.js";
import { redirect } from "../navigation.js";
import { Refusal } from "../net/link.js";
import { create } from "./create.js";
import { fetchTable } from "./prefetch.js";

/**
 * The game that an address names, in any letter case and with any separators.
 * @param {string} typed
 */
export function gameNamed(typed) {
  const letters = (/** @type {string} */ name) => name.toLowerCase().replace(/[\s_-]/g, "");
  const game = GAMES.find((name) => letters(name) === letters(typed));
  if (!game) throw new Refusal({ code: "bad_request", reason: "no_such_game" });
  return game;
}

/**
 * The screen at `/?game=G&seed=S`. It moves on to the room's own address, so a reload keeps the game.
 * @param {import("../scope.js").Scope} scope
 */
export async function mount(scope) {
  const query = new URLSearchParams(location.search);
  const game = gameNamed(query.get("game") || GAMES[0]);
  fetchTable(game);
  redirect(
    await create(scope, { mode: "solo", game, seed: plainSeed(query.get("seed") ?? "") || undefined }),
  );
}
