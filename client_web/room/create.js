import { navigate } from "../navigation.js";
import { link } from "../net/link.js";

/** @typedef {import("../scope.js").Scope} Scope */

/**
 * Makes a room and gives its address. The key makes the request safe to send again when its reply is lost.
 * @param {Scope} scope
 * @param {object} settings
 */
export async function create(scope, settings) {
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
 * Goes on with the player's game in a finished room, alone and unranked.
 * @param {string} room
 * @param {number} [at] After how many of its moves. All, if left out.
 */
export async function playOn(room, at) {
  navigate(`/r/${(await link.request("play_on", { room, at })).room}`);
}

export const fetchTable = async () => (await import("./prefetch.js")).fetchTable("spider1");
