/** The operator's session, which this browser keeps until the server ends it. */

import { recall, remember } from "../../lib/storage";
import { client } from "../../net/client";
import { Refusal } from "../../net/refusal";

const STORAGE_KEY = "operator";

export const session = () => recall<string>(STORAGE_KEY) ?? "";

export const isLockedOut = (error: unknown) => error instanceof Refusal && error.reason === "not_operator";

/** Trades the one-time key in the address, if there is one, for a session. */
export async function signIn() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  history.replaceState(history.state, "", location.pathname);
  try {
    remember(STORAGE_KEY, (await client.ask("admin_login", { key })).session);
  } catch (error) {
    // A link that is opened twice is refused, but this browser may still hold the session that it gave.
    if (!isLockedOut(error)) throw error;
  }
}

export async function signOut() {
  await client.request("admin_logout", { session: session() });
  remember(STORAGE_KEY, null);
}
