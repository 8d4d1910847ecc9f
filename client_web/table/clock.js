/** The player's time, kept on the server's clock. */
import { formatTime, t } from "../text/text.js";

/** The time left is shown from this long before the end. */
const WARNING_MS = 5 * 60_000;

/**
 * @param {import("./hud.js").Hud} hud
 * @param {import("../protocol.js").Link} link
 * @param {() => import("../protocol.js").Table} view
 */
export function createClock({ stats, timeLeft }, link, view) {
  let startedAt = 0;
  /** @type {number | null} */
  let endsAt = null;
  let timer = 0;

  function elapsed() {
    const { status, paused, time_ms, elapsed_ms } = view();
    if (status !== "playing") return time_ms;
    return paused ? elapsed_ms : Math.min(link.now(), endsAt ?? Number.POSITIVE_INFINITY) - startedAt;
  }

  function tick() {
    const { status, paused } = view();
    const running = status === "playing" && !paused;
    const left = (endsAt ?? Number.POSITIVE_INFINITY) - link.now();
    stats.time.textContent = formatTime(elapsed());
    timeLeft.hidden = !running || left > WARNING_MS;
    if (!timeLeft.hidden) timeLeft.textContent = t("stat.left", { time: formatTime(left + 999) });
    clearTimeout(timer);
    if (running) timer = setTimeout(tick, 1000 - (elapsed() % 1000));
  }

  // The host can bring the end forward.
  const stopListening = link.on("room", ({ room, ends_at }) => {
    if (room === view().room && ends_at) endsAt = Math.min(ends_at, endsAt ?? ends_at);
  });

  return {
    elapsed,
    tick,
    /** @param {import("../protocol.js").Table} table Just received. */
    set(table) {
      startedAt = link.now() - table.elapsed_ms;
      endsAt = table.ends_at;
      tick();
    },
    stop() {
      clearTimeout(timer);
      stopListening();
    },
  };
}
