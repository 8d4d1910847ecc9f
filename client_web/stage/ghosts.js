import { link } from "../net/link.js";
import { Status } from "../room/states.js";

/** @typedef {import("../protocol.js").Row} Row */
/** @typedef {import("../protocol.js").Track} Track */

const REFRESH_MS = 20000;
const STEP_MS = 250;

/**
 * Where a game stood when its own clock showed `elapsed`.
 * @param {Track} game
 * @param {number} elapsed
 * @param {number} startScore
 * @returns {Row & {ghost: true, runs: 0}}
 */
export function ghostAt(game, elapsed, startScore) {
  const [time_ms, moves, score, progress] = game.track.findLast(([time]) => time <= elapsed) ?? [
    0,
    0,
    startScore,
    0,
  ];
  const status = elapsed >= game.time_ms && game.status !== Status.WAITING ? game.status : Status.PLAYING;
  return { ...game, time_ms, moves, score, progress, status, ghost: true, runs: 0 };
}

/**
 * Runs those who played before beside the player, each at the player's own elapsed time.
 * @param {import("../scope.js").Scope} scope
 * @param {import("../room/session.js").Session} session
 * @param {import("./view.js").Own} own
 * @param {(rows: Row[]) => void} show
 */
export async function runGhosts(scope, session, own, show) {
  /** @type {Track[]} */
  let tracks = [];
  async function refresh() {
    ({ tracks } = await scope.ask("tracks", { room: session.code }));
  }

  await refresh();
  scope.poll(REFRESH_MS, refresh);
  scope.every(STEP_MS, () => {
    if (!own.at || document.hidden) return;
    const status = session.status ?? Status.PLAYING;
    const elapsed = own.elapsed_ms + (status === Status.PLAYING ? link.now() - own.at : 0);
    const { moves, score, progress } = own;
    show(
      tracks.map((game) =>
        game.player === link.me.player
          ? { ...game, moves, score, progress, status, time_ms: own.elapsed_ms, online: true }
          : ghostAt(game, elapsed, game.score + game.moves),
      ),
    );
  });
}
