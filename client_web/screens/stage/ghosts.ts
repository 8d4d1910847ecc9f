/** Ghosts: games that others played earlier, shown as they stood at a moment of the player's own clock. */

import type { Row, TrackRow } from "../../generated/protocol";

export type Lane = Row & { rank?: number | null; ghost?: boolean };
type Game = Pick<Row, "status" | "moves" | "flagged" | "progress" | "score" | "time_ms">;

export function ghostAt(game: TrackRow, elapsed: number): Lane {
  const start = [0, 0, game.score + game.moves, 0];
  const [time_ms, moves, score, progress] = game.track.findLast(([time]) => time <= elapsed) ?? start;
  const over = elapsed >= game.time_ms && game.status !== "waiting";
  const unfinished = over ? {} : { status: "playing" as const, flagged: false, time_ms };
  return { ...game, moves, score, progress, runs: 0, ghost: true, ...unfinished };
}

/** Whether a game takes a place. */
export const counts = ({ moves, flagged }: Game) => moves > 0 && !flagged;

/**
 * The server's order, for moments that the server never saw. Negative when the first is ahead.
 * A test holds it to `samedeal_rules.ranking`.
 */
export const compareGames = (rankBy: "time" | "score") => (first: Game, second: Game) => {
  if (!first.moves && !second.moves) return 0;
  const won = first.status === "won";
  const byTime = first.time_ms - second.time_ms;
  const byScore = second.score - first.score;
  return (
    Number(counts(second)) - Number(counts(first)) ||
    Number(second.status === "won") - Number(won) ||
    (won && rankBy === "time" ? byTime || byScore : second.progress - first.progress || byScore || byTime)
  );
};
