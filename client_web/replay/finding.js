import { describeMove } from "../table/words.js";
import { t } from "../text/text.js";

/** @typedef {import("./timeline.js").Review} Review */

/**
 * The number of the move after which the solver found no win, once it has stopped looking.
 * @param {Review | null} review
 */
export const turningMove = (review) =>
  review?.state === "done" && review.move && review.at !== null ? review.at + 1 : null;

/**
 * What the solver has found, claiming no more than it knows.
 * @param {Review | null} review
 * @param {import("./viewer.js").Viewer} viewer
 */
export function findingText(review, { game, positions }) {
  if (!review) return t("solve.searching");
  const { state, won, at, move, moves, steps, solver_moves } = review;
  if (won)
    return t(solver_moves === null ? "review.won" : "review.won.solver", {
      count: moves,
      solver: solver_moves ?? 0,
    });
  if (at === null) return t(state === "done" ? "review.none" : "solve.searching");
  if (at === moves) return t("review.alive", { count: steps.length });
  if (state !== "done" || !move) return t("review.soFar", { at });
  return t("review.turn", {
    number: at + 1,
    move: describeMove(game, positions[at].piles, move),
    count: steps.length,
  });
}
