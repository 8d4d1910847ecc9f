/** A seat on the server, which knows the cards and keeps the time. */
import type { Game } from "../games/game";
import type { TableFrame } from "../generated/protocol";
import { client } from "../net/client";
import type { Terms } from "./saved";
import type { Source } from "./source";
import { createSync } from "./sync";

/** A table that shows the clock behind by less than this was only slow to arrive. */
const LAG_MS = 2000;

export function createSeatSource(game: Game, first: TableFrame, terms: Terms) {
  const { room } = first;
  let startedAt = Number.NEGATIVE_INFINITY;
  /** When the clock was stopped, by an outage or by a lost signal, until the next table comes. */
  let stoppedAt: number | null = null;
  let endsAt: number | null = null;
  let resumesAt = 0;
  let serverAway = false;
  let countdown = 0;

  /** The server's time, which stands still for the seconds after an outage in which everyone returns. */
  const now = () => Math.max(client.now(), resumesAt);

  function setClock(table: TableFrame) {
    const wasStopped = stoppedAt !== null || resumesAt !== (table.resumes_at ?? 0);
    resumesAt = table.resumes_at ?? 0;
    const lag = now() - table.elapsed_ms - startedAt;
    if (lag < 0 || lag > LAG_MS || wasStopped) startedAt = now() - table.elapsed_ms;
    stoppedAt = terms.pauses && !client.online ? now() : null;
    endsAt = table.ends_at;
    serverAway = false;
    countDown();
  }

  function countDown() {
    clearTimeout(countdown);
    const left = resumesAt - client.now();
    if (left <= 0) return;
    countdown = setTimeout(
      () => {
        countDown();
        sync.events.emit("change");
      },
      Math.ceil(left % 1000) + 1,
    );
  }

  function pause() {
    serverAway = true;
    stoppedAt ??= now();
    sync.events.emit("change");
  }

  function outage() {
    const resumesInMs = resumesAt - client.now();
    if (sync.view().status !== "playing") return;
    return serverAway ? {} : resumesInMs > 0 ? { resumesInMs } : undefined;
  }

  setClock(first);
  const sync = createSync({
    client,
    rules: game.rules,
    table: first,
    terms,
    onTable: setClock,
    onUnavailable: pause,
  });
  const listeners = [
    // The host, or a last call, can bring the end forward.
    client.on("room", (frame) => {
      if (frame.room === room && frame.ends_at) endsAt = Math.min(frame.ends_at, endsAt ?? frame.ends_at);
    }),
    client.on("outage", (frame) => frame.room === room && pause()),
    client.on("offline", () => {
      if (client.restarting) pause();
      else if (terms.pauses) stoppedAt ??= now();
    }),
  ];

  return {
    game,
    on: sync.events.on,
    view: () => ({ ...sync.view(), outage: outage() }),
    play: sync.play,

    clock() {
      const { status, paused, time_ms, elapsed_ms } = sync.view();
      if (status !== "playing") return { elapsedMs: time_ms, running: false };
      if (paused) return { elapsedMs: elapsed_ms, running: false };
      const at = Math.min(stoppedAt ?? now(), endsAt ?? Number.POSITIVE_INFINITY);
      const leftMs = endsAt ? endsAt - at : undefined;
      return { elapsedMs: at - startedAt, running: stoppedAt === null && !outage(), leftMs };
    },

    async hint() {
      const { move, look_for, hints_left } = await client.request("hint", { room });
      await sync.caughtUp();
      sync.setHintsLeft(hints_left);
      return move ? { move, look_for } : null;
    },

    async isStuck() {
      // With no answer nothing is said, and the next pause asks again.
      const reply = await client.request("dead_end", { room }).catch(() => null);
      return Boolean(reply?.stuck) && reply?.moves === sync.view().moves;
    },

    resign: async () => sync.adopt(await client.request("resign", { room })),

    stop() {
      sync.stop();
      clearTimeout(countdown);
      for (const stopListening of listeners) stopListening();
    },
  } satisfies Source;
}
