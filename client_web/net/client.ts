import type { Pushes, Replies, Requests, Welcome } from "../generated/protocol";
import { createEmitter } from "../lib/emitter";
import { remember } from "../lib/storage";
import { serverNow } from "./clock";
import { keepInCookie, probe, type Trouble } from "./http";
import { forgetPlayer, keepPlayer, storedPlayer, storedToken } from "./players";
import { Refusal } from "./refusal";
import { HELLO, signIn } from "./sign-in";
import { type Arguments, type Fields, openSocket, type Push } from "./socket";

export { Refusal };

/** The server's pushes by their type, and what happens to the connection. */
export type ClientEvents = Omit<Pushes, "renamed"> & {
  online: undefined;
  offline: undefined;
  /** There is a new socket. What is asked now follows its `hello` without waiting for the answer, if that is safe. */
  connected: undefined;
  /** `trouble` or `refused` has changed. */
  trouble: undefined;
  renamed: undefined;
  /** `signedOut` has been set. */
  "signed-out": undefined;
  /** This page has become another player. */
  replaced: undefined;
};

const NODE_RESTART = 1012;
const PLAYER_GONE = 4001;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const ASK_AGAIN_MS = 1000;
/** This many sockets in a row that never open, on a server that answers, mean that a proxy drops them. */
const BLOCKED_AFTER = 3;

const events = createEmitter<ClientEvents>();
let socket: ReturnType<typeof openSocket> | null = null;
/** The socket, just after it has sent `hello` for the player that this page already is. */
let resuming: ReturnType<typeof openSocket> | null = null;
let failures = 0;
let unopened = 0;
let retryTimer = 0;
/** Whether the server ended the last session on purpose, as it does for a token that it has voided. */
let dismissed = false;

/** The page's one connection to the server. It signs in, and reconnects by itself. */
export const client = {
  online: false,
  /** Whether the last socket closed because its node is restarting. */
  restarting: false,
  /** Whether this browser had a stored player when the page loaded. */
  returning: storedToken() !== null,
  /** Why there is no player, while only the person can supply one. */
  signedOut: null as Refusal | null,
  /** Why the last `hello` failed, while it is tried again. */
  refused: null as Refusal | null,
  /** Whether the token that this browser had was unknown, so that it has become a new player. */
  forgotten: false,
  /** What is known to be wrong at the server's end. */
  trouble: null as Trouble | "blocked" | null,
  /** Whether the server last said that it cannot use its store. */
  get storeAway() {
    return client.trouble === "store_away" || client.trouble === "store_full";
  },
  /** The latest `welcome`. It is empty until the first. */
  me: {} as Welcome,
  /** The player's id, which a device that has been here before knows even with no signal. */
  get player(): string | undefined {
    return client.me.player ?? storedPlayer()?.player;
  },
  on: events.on,
  now: serverNow,

  /** Resolves with the reply, or rejects with a Refusal. */
  request<Type extends keyof Requests>(type: Type, ...fields: Arguments<Type>): Promise<Replies[Type]> {
    if (!socket || !client.online) return Promise.reject(new Refusal({ code: "offline" }));
    const reply = socket.request(type, ...fields);
    reply.then(() => type === "move" && setTrouble(null), noteRefusal);
    return reply;
  },

  /** Sends a request that is safe to repeat until it gets through. Once `signal` aborts, it never settles. */
  async ask<Type extends keyof Requests>(
    type: Type,
    fields?: Fields<Type>,
    signal?: AbortSignal,
  ): Promise<Replies[Type]> {
    while (!signal?.aborted) {
      const early = resuming;
      if (!client.online && !early) await client.whenOnline();
      if (signal?.aborted) break;
      try {
        const reply = await (early ?? client).request(type, ...([fields] as Arguments<Type>));
        if (!signal?.aborted) return reply;
      } catch (refusal) {
        if (signal?.aborted) break;
        if (!(refusal instanceof Refusal && (refusal.passing || refusal.code === "hello_first")))
          throw refusal;
        const pause = refusal.retry_ms ?? ASK_AGAIN_MS;
        if (client.online) await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
    return new Promise(() => {});
  },

  whenOnline() {
    return new Promise<void>((resolve) => {
      if (client.online) return resolve();
      const stop = events.on("online", () => {
        stop();
        resolve();
      });
    });
  },

  /** Connects afresh, as the player whose token is stored. */
  connect() {
    client.signedOut = null;
    socket?.close();
    open();
  },

  /** Finds out whether the store is away, full or back. A full one still answers reads. */
  async checkStore() {
    const trouble = await probe();
    if (client.storeAway && (!trouble || trouble.startsWith("store_"))) setTrouble(trouble);
  },

  async rename(name: string) {
    const { token } = client.me;
    setMe({ ...(await client.request("hello", { ...HELLO, token, name })), token });
    events.emit("renamed");
  },
};

function setMe(me: Welcome) {
  client.me = me;
  keepPlayer({ token: me.token, player: me.player, name: me.name, private: me.private });
}

function setTrouble(trouble: typeof client.trouble) {
  if (trouble === client.trouble) return;
  client.trouble = trouble;
  events.emit("trouble");
}

function noteRefusal({ reason }: Refusal) {
  if (reason !== "unavailable" || client.storeAway) return;
  setTrouble("store_away");
  client.checkStore();
}

function open() {
  clearTimeout(retryTimer);
  if (socket) return;
  unopened += 1;
  socket = openSocket({ onOpen: greet, onPush, onClose });
}

function onPush(frame: Push) {
  if (frame.type !== "renamed") return events.emit(frame.type, frame);
  setMe({ ...client.me, name: frame.name, named: true });
  events.emit("renamed");
}

async function greet() {
  const greeted = socket;
  if (!greeted) return;
  unopened = 0;
  const signingIn = signIn(greeted, client.me.token);
  const returning = Boolean(client.me.token) && client.me.token === storedToken();
  if (returning) {
    resuming = greeted;
    events.emit("connected");
    resuming = null;
  }
  try {
    const { me, forgotten } = await signingIn;
    client.forgotten = Boolean(forgotten);
    welcome(me);
    if (!returning) events.emit("connected");
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    if (refusal.code === "offline") return;
    noteRefusal(refusal);
    if (dismissed && refusal.code === "unknown_token") forgetPlayer(client.me.token);
    const needsPerson =
      refusal.code === "unknown_token" || ["passphrase", "banned"].includes(refusal.reason ?? "");
    client[needsPerson ? "signedOut" : "refused"] = refusal;
    greeted.close();
    events.emit(needsPerson ? "signed-out" : "trouble");
  }
}

function welcome(me: Welcome) {
  const replaced = client.me.player && client.me.player !== me.player;
  remember("token", me.token);
  if (me.token !== client.me.token) keepInCookie(me.token);
  setMe(me);
  failures = 0;
  client.online = true;
  client.refused = null;
  setTrouble(null);
  // `hello` waits on the store, so a bare ping sets the clock more exactly.
  socket?.ping();
  if (replaced) events.emit("replaced");
  events.emit("online");
}

function onClose(code: number) {
  socket = null;
  if (code === NODE_RESTART || code === PLAYER_GONE) failures = 0;
  retryLater();
  if (!client.online) return;
  dismissed = code === PLAYER_GONE;
  client.restarting = code === NODE_RESTART;
  client.online = false;
  events.emit("offline");
}

function retryLater() {
  clearTimeout(retryTimer);
  if (client.signedOut) return;
  // The jitter keeps a crowd that was cut off together from coming back together.
  const ceiling = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
  retryTimer = window.setTimeout(reconnect, ceiling * (0.3 + 0.7 * Math.random()));
  failures += 1;
}

/** Once a socket has failed to open, asks by HTTP first: Firefox delays each further one, by up to a minute. */
async function reconnect() {
  if (!unopened) return open();
  const trouble = await probe();
  if (socket || client.signedOut) return;
  setTrouble(trouble ?? (unopened >= BLOCKED_AFTER ? "blocked" : null));
  if (!trouble || client.storeAway) return open();
  unopened = 1;
  retryLater();
}

/** After sleep or a change of network, finds out at once whether the connection still works. */
function wake() {
  if (document.hidden) return;
  followOtherTabs();
  if (client.online) socket?.ping();
  else if (failures && !socket && !client.signedOut) reconnect();
}

/** All the tabs of a browser are one player. */
function followOtherTabs() {
  const token = storedToken();
  if (token && token !== client.me.token && (client.online || client.signedOut)) client.connect();
}

document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", wake);
addEventListener("online", wake);
addEventListener("offline", wake);
addEventListener("storage", ({ key }) => key === "samedeal.token" && followOtherTabs());
