/** Ghosts: games that others played earlier, replayed as lanes on the player's own clock. */
import { link } from "../net/link.js";
import { ranked } from "../ranking.js";
import { Status } from "../room/states.js";

/** @typedef {import("../protocol.js").Row} Row */
/** @typedef {import("../protocol.js").Track} Track */
/** @typedef {import("./view.js").Own} Own */

const TRACKS_EVERY_MS = 20_000;
const PLACE_EVERY_MS = 3000;
export const STEP_MS = 250;

/**
 * Where a game stood when its own clock showed `elapsed`.
 * @param {Track} game
 * @param {number} elapsed
 * @returns {Row & {ghost: true, runs: 0}}
 */
export function ghostAt(game, elapsed) {
  const start = [0, 0, game.score + game.moves, 0];
  const [time_ms, moves, score, progress] = game.track.findLast(([time]) => time <= elapsed) ?? start;
  const status = elapsed >= game.time_ms && game.status !== Status.WAITING ? game.status : Status.PLAYING;
  return { ...game, time_ms, moves, score, progress, status, ghost: true, runs: 0 };
}

/** The player's clock. @param {Own} own */
export const elapsedOf = (own) => own.elapsed_ms + (own.status === Status.PLAYING ? link.now() - own.at : 0);

/**
 * The player's row, as fresh as their table.
 * @param {Row} row
 * @param {Own} own
 * @returns {Row}
 */
export const withOwn = (row, { moves, score, progress, status, elapsed_ms }) => ({
  ...row,
  moves,
  score,
  progress,
  status,
  time_ms: elapsed_ms,
  online: true,
});

/**
 * The rivals in a challenge. While the ghosts are all of them, the player races the ghosts. On a longer
 * board that would flatter: there the lanes show true places, with the leader and the player's neighbours.
 * @param {import("../scope.js").Scope} scope
 * @param {import("../room/session.js").Session} session
 * @param {import("./race.js").Display} display
 * @param {Own} own
 */
export async function showRivals(scope, session, { lanes, report }, own) {
  const room = session.code;
  /** @type {Track[]} */
  let tracks = [];
  /** @type {{total: number, near: Row[]}} */
  let board = { total: 0, near: [] };
  const crowded = () => board.total > tracks.length && board.near?.length > 0;

  async function refreshPlace() {
    board = await scope.ask("leaderboard", { room, limit: 1, around: 1 });
  }

  async function refresh() {
    await refreshPlace();
    ({ tracks } = await scope.ask("tracks", { room }));
  }

  await refresh();
  scope.poll(TRACKS_EVERY_MS, refresh);
  scope.poll(PLACE_EVERY_MS, async () => crowded() && refreshPlace());
  scope.every(STEP_MS, () => {
    if (!own.at || document.hidden) return;
    const fresh = (/** @type {Row} */ row) => (row.player === link.me.player ? withOwn(row, own) : row);
    const ghosts = tracks.map((game) =>
      game.player === link.me.player ? game : ghostAt(game, elapsedOf(own)),
    );
    if (crowded()) {
      const isNear = (/** @type {Row} */ row) => board.near.some(({ player }) => player === row.player);
      const leaders = ghosts.filter((row) => !isNear(row) && Number(row.rank) <= Number(board.near[0].rank));
      return lanes.show([...leaders, ...board.near].map(fresh), board.total);
    }
    const rows = ranked(ghosts.map(fresh), session.room.rank_by);
    lanes.show(rows);
    report(rows);
  });
}
