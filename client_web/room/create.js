import { navigate } from "../navigation.js";
import { kindOf } from "./kinds.js";
import { Status } from "./states.js";

/** @typedef {import("../scope.js").Scope} Scope */

/** A key makes a request safe to send again when its reply is lost. */
const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** A solo game whose screen has yet to open. @type {import("../protocol.js").Room | null} */
let justMade = null;

/**
 * Makes a room and gives its address.
 * @param {Scope} scope
 * @param {object} settings
 */
export async function create(scope, settings) {
  const room = await scope.ask("create", { ...settings, key: newKey() });
  justMade = kindOf(room).alone ? { ...room, you: Status.WAITING } : null;
  return `/r/${room.room}`;
}

/**
 * The reply to `lookup`. For a solo game that was just made, it needs no round trip.
 * @param {Scope} scope
 * @param {string} code
 * @returns {Promise<import("../protocol.js").Room>}
 */
export async function lookUp(scope, code) {
  const known = justMade;
  justMade = null;
  return known?.room === code ? known : scope.ask("lookup", { room: code });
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
