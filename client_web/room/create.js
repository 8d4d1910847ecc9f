import { GAMES } from "../games.js";
import { load } from "../loader.js";
import { link, Refusal } from "../net/link.js";
import { navigate, redirect } from "../router.js";

/** @typedef {import("../scope.js").Scope} Scope */

/**
 * The key makes the request safe to send again when its reply is lost.
 * @param {Scope} scope
 * @param {object} settings
 */
async function create(scope, settings) {
  const key = crypto.getRandomValues(new Uint32Array(3)).join("-");
  return `/r/${(await scope.ask("create", { ...settings, key })).room}`;
}

/**
 * Makes a room and goes there.
 * @param {Scope} scope
 * @param {object} settings
 */
export async function createRoom(scope, settings) {
  navigate(await create(scope, settings));
}

/**
 * Goes to the room's rematch, making it if need be.
 * @param {string} room
 */
export async function joinRematch(room) {
  navigate(`/r/${(await link.request("rematch", { room })).room}`);
}

/** Fetches the table ahead of need, so that no game waits for its files. */
export function fetchTable() {
  load(Promise.all([import("../stage/view.js"), import("./screen.js")]), "stage", "table")
    .then(([stage]) => stage.prepare(true))
    .catch(() => {}); // The screen that needs them will say what is wrong.
}

/**
 * The screen at `/?game=G&seed=S`. It moves on to the room's own address, so a reload keeps the game.
 * @param {Scope} scope
 */
export async function mount(scope) {
  fetchTable();
  const query = new URLSearchParams(location.search);
  const seed = query.get("seed")?.trim() || undefined;
  const letters = (/** @type {string} */ name) => name.toLowerCase().replace(/[\s_-]/g, "");
  const game = GAMES.find((name) => letters(name) === letters(query.get("game") || GAMES[0]));
  if (!game) throw new Refusal({ code: "bad_request", reason: "no_such_game" });
  redirect(await create(scope, { mode: "solo", game, seed }));
}
