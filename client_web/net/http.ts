/** The little that the page asks over HTTP. */

import { storedPlayer, storedToken } from "./players";
import { Refusal } from "./refusal";

const PROBE_MS = 4000;
const KEEP_FILE_MS = 60000;

/** Keeps the token in an HttpOnly cookie, which outlives the browser's clearing of script storage. */
export function keepInCookie(token: string | null) {
  const method = token ? "PUT" : "DELETE";
  // The page's own policy would send "Origin: null", which the server refuses.
  return fetch("/api/cookie", { method, body: token, keepalive: true, referrerPolicy: "same-origin" }).catch(
    () => {},
  );
}

export type Trouble = "origin" | "server_full" | "crowded" | "store_full" | "store_away" | "down";

/** Asks the server what a socket from this page would meet. */
export async function probe(): Promise<Trouble | null> {
  try {
    const address = `/api/status?origin=${encodeURIComponent(location.origin)}`;
    const response = await fetch(address, { signal: AbortSignal.timeout(PROBE_MS) });
    // A proxy that refuses only this address must not keep the socket from being tried.
    return response.status >= 400 && response.status < 500 ? null : (await response.json()).trouble;
  } catch {
    return "down";
  }
}

/** Saves what an address under /api/ gives. A plain link would lack the token, which a private server asks for. */
export async function download(address: string, name: string) {
  // Elsewhere the token stays out, or it would take the place of a proxy's Basic credentials.
  const headers = storedPlayer()?.private ? { Authorization: `Bearer ${storedToken()}` } : undefined;
  const response = await fetch(address, { headers }).catch(() => null);
  if (!response?.ok) throw new Refusal((await response?.json().catch(() => null)) ?? { code: "offline" });
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
