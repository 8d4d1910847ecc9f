/** The server's clock, told by the page's monotonic timer: the device's own date plays no part. */

let offset = 0;
let uncertainty = Number.POSITIVE_INFINITY;

export const serverNow = () => performance.now() + offset;

/**
 * Takes a reading from a reply that carries `now`. The quickest round trip is the most exact,
 * unless a later one contradicts it: the timer stops while a device sleeps.
 */
export function syncClock(now: number, sentAt: number) {
  const halfTrip = (performance.now() - sentAt) / 2;
  const reading = now - sentAt - halfTrip;
  if (halfTrip <= uncertainty || Math.abs(reading - offset) > halfTrip + uncertainty) {
    offset = reading;
    uncertainty = halfTrip;
  }
}
