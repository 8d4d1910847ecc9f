/**
 * Times the replies to moves. In a level race a new card shows 200 ms after the tap, so that everyone within
 * 200 ms of the server waits alike. What a slower line adds to that is counted, to be shown.
 */

/** A card that waits for its face takes this long to stand on its edge. */
export const REVEAL_MS = 200;

export function createReplies() {
  const queue: { due: number; handle: () => void }[] = [];
  let timer = 0;
  let lastArrival = 0;
  let lostMs = 0;

  function drain() {
    clearTimeout(timer);
    while (queue.length && queue[0].due <= performance.now()) queue.shift()?.handle();
    if (queue.length) timer = setTimeout(drain, Math.ceil(queue[0].due - performance.now()));
  }

  return {
    lostMs: () => lostMs,

    /** Handles a reply after those before it, and not before it is `due`, by `performance.now()`. */
    receive(handle: () => void, due = 0) {
      if (due) {
        // Two cards that are awaited together cost the time once.
        lostMs += Math.max(0, performance.now() - Math.max(due, lastArrival));
        lastArrival = performance.now();
      }
      queue.push({ due, handle });
      drain();
    },
  };
}
