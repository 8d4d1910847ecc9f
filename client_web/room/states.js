/** The stages that a room goes through. */
export const State = /** @type {const} */ ({
  LOBBY: "lobby",
  COUNTDOWN: "countdown",
  PLAYING: "playing",
  FINISHED: "finished",
});

/** How one player's game stands. */
export const Status = /** @type {const} */ ({
  WAITING: "waiting",
  PLAYING: "playing",
  WON: "won",
  RESIGNED: "resigned",
  TIMEOUT: "timeout",
});

/** @param {string | null | undefined} status */
export const isOver = (status) =>
  status === Status.WON || status === Status.RESIGNED || status === Status.TIMEOUT;
