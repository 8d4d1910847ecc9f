import { createEmitter } from "../emitter.js";
import { recall, remember } from "../storage.js";
import { serverNow } from "./clock.js";
import { Refusal } from "./refusal.js";
import { openSocket } from "./socket.js";

export { Refusal };

const NODE_RESTART = 1012;
const PLAYER_GONE = 4001;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

const events = createEmitter();
/** @type {ReturnType<typeof openSocket> | null} */
let socket = null;
let failures = 0;
let retryTimer = 0;
/** @type {string | null} */
let pairCode = null;

/**
 * The page's one line to the server. It signs in, and comes back by itself when it is cut.
 *
 * `on` hears pushes by their type, and these events: "online" and "offline"; "store", when
 * `storeAway` changes; "renamed"; "paired"; "refused", with the Refusal of a `hello`; and "replaced", when
 * this page has become another player.
 */
export const link = {
  online: false,
  /** Whether the server last said that it cannot reach its store. */
  storeAway: false,
  /** The latest `welcome`. */
  me: /** @type {import("../protocol.js").Welcome} */ ({}),
  on: events.on,
  now: serverNow,

  /**
   * Resolves with the reply, or rejects with a Refusal.
   * @param {string} type
   * @param {object} [fields]
   * @returns {Promise<any>}
   */
  request(type, fields) {
    if (!socket || !link.online) return Promise.reject(new Refusal({ code: "offline" }));
    const reply = socket.request(type, fields);
    reply.then(
      () => type === "ping" || setStoreAway(false),
      (refusal) => refusal.reason === "unavailable" && setStoreAway(true),
    );
    return reply;
  },

  /** @returns {Promise<void>} */
  whenOnline() {
    return new Promise((resolve) => {
      if (link.online) return resolve();
      const stop = events.on("online", () => {
        stop();
        resolve();
      });
    });
  },

  /**
   * Connects afresh.
   * @param {string | null} [pair] A code from another device, whose player this one becomes.
   */
  connect(pair = null) {
    pairCode = pair;
    socket?.close();
    connect();
  },

  /** @param {string} name */
  async rename(name) {
    const token = link.me.token;
    link.me = { ...(await link.request("hello", { protocol: 1, token, name })), token };
    events.emit("renamed");
  },
};

/** @param {boolean} away */
function setStoreAway(away) {
  if (away === link.storeAway) return;
  link.storeAway = away;
  events.emit("store");
}

function connect() {
  clearTimeout(retryTimer);
  socket ??= openSocket({ onOpen: greet, onPush: (frame) => events.emit(frame.type, frame), onClose });
}

async function greet() {
  const greeted = socket;
  if (!greeted) return;
  const token = recall("token") ?? undefined;
  try {
    welcome(await greeted.request("hello", { protocol: 1, ...(pairCode ? { pair: pairCode } : { token }) }));
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    if (refusal.code === "offline") return;
    setStoreAway(refusal.reason === "unavailable");
    if (!link.storeAway) events.emit("refused", refusal);
    if (pairCode && !refusal.passing) pairCode = null;
    else if (refusal.code === "unknown_token" && token) remember("token", null);
    else return greeted.close();
    greet();
  }
}

/** @param {import("../protocol.js").Welcome} me */
function welcome(me) {
  const replaced = link.me.player && link.me.player !== me.player;
  const paired = pairCode !== null;
  remember("token", me.token);
  pairCode = null;
  failures = 0;
  link.me = me;
  link.online = true;
  setStoreAway(false);
  // `hello` waits on the store, so a bare ping sets the clock more exactly.
  socket?.ping();
  if (paired) events.emit("paired");
  if (replaced) events.emit("replaced");
  events.emit("online");
}

/** @param {number} code */
function onClose(code) {
  socket = null;
  if (code === NODE_RESTART || code === PLAYER_GONE) failures = 0;
  // The jitter keeps a crowd that was cut off together from coming back together.
  const ceiling = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
  retryTimer = setTimeout(connect, ceiling * (0.3 + 0.7 * Math.random()));
  failures += 1;
  if (!link.online) return;
  link.online = false;
  events.emit("offline");
}

/** After sleep or a change of network, find out at once whether the line still works. */
function wake() {
  if (document.hidden) return;
  if (link.online) socket?.ping();
  else if (failures) connect();
}

document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", wake);
addEventListener("online", wake);
addEventListener("offline", wake);
