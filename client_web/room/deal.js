import { GAMES } from "../games.js";
import { redirect } from "../navigation.js";
import { Refusal } from "../net/link.js";
import { create } from "./create.js";
import { fetchTable } from "./prefetch.js";

/**
 * The screen at `/?game=G&seed=S`. It moves on to the room's own address, so a reload keeps the game.
 * @param {import("../scope.js").Scope} scope
 */
export async function mount(scope) {
  const query = new URLSearchParams(location.search);
  const seed = query.get("seed")?.trim() || undefined;
  const letters = (/** @type {string} */ name) => name.toLowerCase().replace(/[\s_-]/g, "");
  const game = GAMES.find((name) => letters(name) === letters(query.get("game") || GAMES[0]));
  if (!game) throw new Refusal({ code: "bad_request", reason: "no_such_game" });
  fetchTable(game);
  redirect(await create(scope, { mode: "solo", game, seed }));
}
