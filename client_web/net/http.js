/** The two things that the page asks over HTTP. */

const PROBE_MS = 4000;

/**
 * Keeps the token in an HttpOnly cookie, which outlives the browser's clearing of script storage.
 * @param {string | null} token Null removes the cookie.
 */
export function keepInCookie(token) {
  const method = token ? "PUT" : "DELETE";
  // The page's own policy would send "Origin: null", which the server refuses.
  return fetch("/api/cookie", { method, body: token, keepalive: true, referrerPolicy: "same-origin" }).catch(
    () => {},
  );
}

/** @typedef {"origin" | "server_full" | "crowded" | "store_full" | "store_away" | "down"} Trouble */

/**
 * Asks the server what a socket from this page would meet.
 * @returns {Promise<Trouble | null>}
 */
export async function probe() {
  try {
    const address = `/api/status?origin=${encodeURIComponent(location.origin)}`;
    const response = await fetch(address, { signal: AbortSignal.timeout(PROBE_MS) });
    // A proxy that refuses only this address must not keep the socket from being tried.
    return response.status >= 400 && response.status < 500 ? null : (await response.json()).trouble;
  } catch {
    return "down";
  }
}
