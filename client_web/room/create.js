import { navigate } from "../navigation.js";

/** @typedef {import("../scope.js").Scope} Scope */

/** A key makes a request safe to send again when its reply is lost. */
const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/**
 * Makes a room and gives its address.
 * @param {Scope} scope
 * @param {object} settings
 */
export async function create(scope, settings) {
  return `/r/${(await scope.ask("create", { ...settings, key: newKey() })).room}`;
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
 * @param {Scope} scope
 * @param {string} room
 * @param {number} at After how many of its moves.
 */
export async function playOn(scope, room, at) {
  navigate(`/r/${(await scope.ask("play_on", { room, at, key: newKey() })).room}`);
}
