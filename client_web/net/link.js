import { createEmitter } from "../emitter.js";
import { recall, remember } from "../storage.js";
import { serverNow } from "./clock.js";
import { keepInCookie, probe } from "./http.js";
import { Refusal } from "./refusal.js";
import { openSocket } from "./socket.js";

export { Refusal };

const NODE_RESTART = 1012;
const PLAYER_GONE = 4001;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** This many sockets in a row that never open, on a server that answers, mean that a proxy drops them. */
const BLOCKED_AFTER = 3;
const HELLO = { protocol: 1, compact: true };

const events = createEmitter();
/** @type {ReturnType<typeof openSocket> | null} */
let socket = null;
let failures = 0;
let unopened = 0;
let retryTimer = 0;

/**
 * The page's one connection to the server. It signs in, and reconnects by itself.
 *
 * `on` hears pushes by their type, and these events: "online" and "offline"; "trouble", when `trouble`
 * changes; "renamed"; "refused", with the Refusal of a `hello`; "signed-out", when `signedOut`
 * is set; and "replaced", when this page has become another player.
 */
export const link = {
  online: false,
  /** Whether this browser had a stored player when the page loaded. */
  returning: recall("token") !== null,
  /** Why there is no player, while only the person can supply one. @type {Refusal | null} */
  signedOut: null,
  /** Whether the token that this browser had was unknown, so that it has become a new player. */
  forgotten: false,
  /** What is known to be wrong at the server's end. @type {import("./http.js").Trouble | "blocked" | null} */
  trouble: null,
  /** Whether the server last said that it cannot use its store. */
  get storeAway() {
    return link.trouble === "store_away" || link.trouble === "store_full";
  },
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
    reply.then(() => type === "move" && setTrouble(null), noteRefusal);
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

  /** Connects afresh, as the player whose token is stored. */
  connect() {
    link.signedOut = null;
    socket?.close();
    open();
  },

  /** Finds out whether the store is away, full or back. A full one still answers reads. */
  async checkStore() {
    const trouble = await probe();
    if (link.storeAway && (!trouble || trouble.startsWith("store_"))) setTrouble(trouble);
  },

  /** @param {string} name */
  async rename(name) {
    const token = link.me.token;
    link.me = { ...(await link.request("hello", { ...HELLO, token, name })), token };
    events.emit("renamed");
  },
};

/** @param {typeof link.trouble} trouble */
function setTrouble(trouble) {
  if (trouble === link.trouble) return;
  link.trouble = trouble;
  events.emit("trouble");
}

/** @param {Refusal} refusal */
function noteRefusal({ reason }) {
  if (reason !== "unavailable" || link.storeAway) return;
  setTrouble("store_away");
  link.checkStore();
}

function open() {
  clearTimeout(retryTimer);
  if (socket) return;
  unopened += 1;
  socket = openSocket({ onOpen: greet, onPush: (frame) => events.emit(frame.type, frame), onClose });
}

async function greet() {
  const greeted = socket;
  if (!greeted) return;
  unopened = 0;
  const token = recall("token") ?? link.me.token;
  try {
    welcome(await greeted.request("hello", { ...HELLO, token }), token);
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    if (refusal.code === "offline") return;
    noteRefusal(refusal);
    const unknown = refusal.code === "unknown_token";
    if (unknown && recall("token") === token) remember("token", null);
    // An open page never makes a new player by itself, or each tab of a deleted one would make its own.
    const needsPerson = unknown ? link.me.player && !recall("token") : refusal.reason === "passphrase";
    if (needsPerson) link.signedOut = refusal;
    link.forgotten ||= unknown && !link.me.player;
    events.emit(needsPerson ? "signed-out" : "refused", refusal);
    if (unknown && !needsPerson) greet();
    else greeted.close();
  }
}

/**
 * @param {import("../protocol.js").Welcome} me
 * @param {string | undefined} sent The token that was sent.
 */
function welcome(me, sent) {
  const replaced = link.me.player && link.me.player !== me.player;
  if (me.token !== sent || !recall("token")) remember("token", me.token);
  if (me.token !== link.me.token) keepInCookie(me.token);
  failures = 0;
  link.me = me;
  link.online = true;
  setTrouble(null);
  // `hello` waits on the store, so a bare ping sets the clock more exactly.
  socket?.ping();
  if (replaced) events.emit("replaced");
  events.emit("online");
}

/** @param {number} code */
function onClose(code) {
  socket = null;
  if (code === NODE_RESTART || code === PLAYER_GONE) failures = 0;
  retryLater();
  if (!link.online) return;
  link.online = false;
  events.emit("offline");
}

function retryLater() {
  clearTimeout(retryTimer);
  if (link.signedOut) return;
  // The jitter keeps a crowd that was cut off together from coming back together.
  const ceiling = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
  retryTimer = setTimeout(reconnect, ceiling * (0.3 + 0.7 * Math.random()));
  failures += 1;
}

/** Once a socket has failed to open, asks by HTTP first: Firefox delays each further one, by up to a minute. */
async function reconnect() {
  if (!unopened) return open();
  const trouble = await probe();
  if (socket || link.signedOut) return;
  setTrouble(trouble ?? (unopened >= BLOCKED_AFTER ? "blocked" : null));
  if (!trouble || link.storeAway) return open();
  unopened = 1;
  retryLater();
}

/** After sleep or a change of network, finds out at once whether the connection still works. */
function wake() {
  if (document.hidden) return;
  followOtherTabs();
  if (link.online) socket?.ping();
  else if (failures && !socket && !link.signedOut) reconnect();
}

/** All the tabs of a browser are one player. */
function followOtherTabs() {
  const token = recall("token");
  if (token && token !== link.me.token && (link.online || link.signedOut)) link.connect();
}

document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", wake);
addEventListener("online", wake);
addEventListener("offline", wake);
addEventListener("storage", followOtherTabs);
