import type { ErrorFrame, Pushes, Replies, Requests } from "../generated/protocol";
import { syncClock } from "./clock";
import { Refusal } from "./refusal";
import { createStandings } from "./standings";

/** A quiet socket is pinged after this long. */
const QUIET_MS = 10000;
/** With a reply due, this much silence means that the socket is dead, whatever the browser thinks. */
const PATIENCE_MS = 6000;
/** The server may wait ten seconds for a deal, and a `hello` may wait its turn in a crowd. */
const LONG_PATIENCE_MS = 16000;
const SLOW_REQUESTS = ["daily", "find_match", "hello"];

export type Push = Pushes[keyof Pushes];
export type Fields<Type extends keyof Requests> = Omit<Requests[Type], "type" | "id">;
/** The fields may be left out if none is required. */
export type Arguments<Type extends keyof Requests> =
  object extends Fields<Type> ? [fields?: Fields<Type>] : [fields: Fields<Type>];
type Reply = Replies[keyof Replies] | ErrorFrame;
type Asker = {
  type: string;
  room?: string;
  sentAt: number;
  resolve(reply: Reply): void;
  reject(why: Refusal): void;
};
type Handlers = { onOpen(): void; onPush(frame: Push): void; onClose(code: number): void };

/** One connection: it pairs replies with requests, and notices when the other end goes silent. */
export function openSocket({ onOpen, onPush, onClose }: Handlers) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
  const waiting = new Map<number, Asker>();
  const standings = createStandings();
  let lastId = 0;
  let heardAt = performance.now();
  let closed = false;
  const watchdog = setInterval(checkLife, 1000);

  socket.onopen = onOpen;
  socket.onclose = (event) => close(event.code);
  socket.onmessage = (event) => {
    heardAt = performance.now();
    const frame: (Push & { push: true }) | (Reply & { push?: false; id: number; now?: number }) = JSON.parse(
      event.data,
    );
    if (frame.push) return push(frame);
    const asker = waiting.get(frame.id);
    if (!asker) return;
    waiting.delete(frame.id);
    if (asker.type === "leave" && asker.room) standings.forget(asker.room);
    if (frame.now) syncClock(frame.now, asker.sentAt);
    if (frame.type === "error") asker.reject(new Refusal(frame));
    else asker.resolve(frame);
  };

  function push(frame: Push) {
    if (frame.type === "standings") standings.note(frame);
    if (frame.type !== "tick") return onPush(frame);
    const expanded = standings.expand(frame);
    if (expanded) onPush({ ...expanded, type: "standings" });
  }

  function request<Type extends keyof Requests>(type: Type, ...[fields]: Arguments<Type>) {
    return new Promise<Replies[Type]>((resolve, reject) => {
      if (closed || socket.readyState !== WebSocket.OPEN) throw new Refusal({ code: "offline" });
      lastId += 1;
      const { room }: { room?: string } = fields ?? {};
      waiting.set(lastId, {
        type,
        room,
        sentAt: performance.now(),
        resolve: resolve as Asker["resolve"],
        reject,
      });
      socket.send(JSON.stringify({ ...fields, type, id: lastId }));
    });
  }

  function ping() {
    request("ping").catch(() => {});
  }

  function checkLife() {
    const now = performance.now();
    const [oldest] = waiting.values();
    if (oldest) {
      const patience = SLOW_REQUESTS.includes(oldest.type) ? LONG_PATIENCE_MS : PATIENCE_MS;
      if (now - Math.max(heardAt, oldest.sentAt) > patience) close();
    } else if (now - heardAt > QUIET_MS) {
      if (socket.readyState === WebSocket.OPEN) ping();
      else close();
    }
  }

  /** Gives the socket up at once: a closing handshake with a dead peer can take minutes. */
  function close(code = 1006) {
    if (closed) return;
    closed = true;
    clearInterval(watchdog);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    onClose(code);
    for (const asker of waiting.values()) asker.reject(new Refusal({ code: "offline" }));
  }

  return { request, ping, close };
}
