/** The player's time, kept on the server's clock. */
import { setText } from "../dom.js";
import { formatTime, t } from "../text/text.js";

/** The time left is shown from this long before the end. */
const WARNING_MS = 5 * 60_000;
/** A table that shows the clock behind by less than this was only slow to arrive. */
const LAG_MS = 2000;

/**
 * @param {import("./hud.js").Hud} hud
 * @param {import("../protocol.js").Link} link
 * @param {() => import("../protocol.js").Table} view
 * @param {boolean} pauses Whether the server stops the clock while the player is away.
 */
export function createClock({ stats, timeLeft }, link, view, pauses) {
  let startedAt = Number.NEGATIVE_INFINITY;
  /** When the signal was lost, if that stops the clock. @type {number | null} */
  let stoppedAt = null;
  /** @type {number | null} */
  let endsAt = null;
  let timer = 0;

  function elapsed() {
    const { status, paused, time_ms, elapsed_ms } = view();
    if (status !== "playing") return time_ms;
    return paused
      ? elapsed_ms
      : Math.min(stoppedAt ?? link.now(), endsAt ?? Number.POSITIVE_INFINITY) - startedAt;
  }

  function tick() {
    const { status, paused } = view();
    const running = status === "playing" && !paused && stoppedAt === null;
    const left = (endsAt ?? Number.POSITIVE_INFINITY) - link.now();
    setText(stats.time, formatTime(elapsed()));
    timeLeft.hidden = !running || left > WARNING_MS;
    if (!timeLeft.hidden) timeLeft.textContent = t("stat.left", { time: formatTime(left + 999) });
    clearTimeout(timer);
    if (running) timer = setTimeout(tick, 1000 - (elapsed() % 1000));
  }

  const listeners = [
    // The host, or a last call, can bring the end forward.
    link.on("room", ({ room, ends_at }) => {
      if (room === view().room && ends_at) endsAt = Math.min(ends_at, endsAt ?? ends_at);
    }),
    link.on("offline", () => {
      if (pauses) stoppedAt ??= link.now();
      tick();
    }),
  ];

  return {
    elapsed,
    tick,
    /** @param {import("../protocol.js").Table} table Just received. */
    set(table) {
      const lag = link.now() - table.elapsed_ms - startedAt;
      if (lag < 0 || lag > LAG_MS || stoppedAt !== null) startedAt = link.now() - table.elapsed_ms;
      stoppedAt = null;
      endsAt = table.ends_at;
      tick();
    },
    stop() {
      clearTimeout(timer);
      for (const stopListening of listeners) stopListening();
    },
  };
}
