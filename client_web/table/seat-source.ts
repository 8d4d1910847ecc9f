/** A seat on the server, which knows the cards and keeps the time. */
import type { Game } from "../games/game";
import type { TableFrame } from "../generated/protocol";
import { link } from "../net/link";
import type { Terms } from "./saved";
import type { Source } from "./source";
import { createSync } from "./sync";

/** A table that shows the clock behind by less than this was only slow to arrive. */
const LAG_MS = 2000;

export function createSeatSource(game: Game, first: TableFrame, terms: Terms) {
  const { room } = first;
  let startedAt = Number.NEGATIVE_INFINITY;
  /** When the signal was lost, if that stops the clock. */
  let stoppedAt: number | null = null;
  let endsAt: number | null = null;

  function setClock(table: TableFrame) {
    const lag = link.now() - table.elapsed_ms - startedAt;
    if (lag < 0 || lag > LAG_MS || stoppedAt !== null) startedAt = link.now() - table.elapsed_ms;
    stoppedAt = terms.pauses && !link.online ? link.now() : null;
    endsAt = table.ends_at;
  }

  setClock(first);
  const sync = createSync({ link, rules: game.rules, table: first, terms, onTable: setClock });
  const listeners = [
    // The host, or a last call, can bring the end forward.
    link.on("room", (frame) => {
      if (frame.room === room && frame.ends_at) endsAt = Math.min(frame.ends_at, endsAt ?? frame.ends_at);
    }),
    link.on("offline", () => {
      if (terms.pauses) stoppedAt ??= link.now();
    }),
  ];

  return {
    game,
    on: sync.events.on,
    view: sync.view,
    play: sync.play,

    clock() {
      const { status, paused, time_ms, elapsed_ms } = sync.view();
      if (status !== "playing" || paused)
        return { elapsedMs: status === "playing" ? elapsed_ms : time_ms, running: false };
      const now = Math.min(stoppedAt ?? link.now(), endsAt ?? Number.POSITIVE_INFINITY);
      return {
        elapsedMs: now - startedAt,
        running: stoppedAt === null,
        leftMs: endsAt ? endsAt - now : undefined,
      };
    },

    async hint() {
      const { move, look_for, hints_left } = await link.request("hint", { room });
      await sync.caughtUp();
      sync.setHintsLeft(hints_left);
      return move ? { move, look_for } : null;
    },

    async isStuck() {
      // With no answer nothing is said, and the next pause asks again.
      const reply = await link.request("dead_end", { room }).catch(() => null);
      return Boolean(reply?.stuck) && reply?.moves === sync.view().moves;
    },

    resign: async () => sync.adopt(await link.request("resign", { room })),

    stop() {
      sync.stop();
      for (const stopListening of listeners) stopListening();
    },
  } satisfies Source;
}
