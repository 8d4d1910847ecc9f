import { link, Refusal } from "../net/link.js";

/** Session storage, so that the operator's access ends with the tab. */
const STORAGE_KEY = "samedeal.operator";

/**
 * Trades the one-time key in the address, if there is one, for a session.
 * @param {import("../scope.js").Scope} scope
 */
export async function signIn(scope) {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  try {
    sessionStorage.setItem(STORAGE_KEY, (await scope.ask("admin_login", { key })).session);
  } catch (error) {
    // A link that is opened twice is refused, but this tab may still hold the session that it gave.
    if (!isLockedOut(error)) throw error;
  }
}

/** @param {unknown} error */
export const isLockedOut = (error) => error instanceof Refusal && error.code === "forbidden";

/** The field that every request of the operator carries. */
export const credentials = () => ({ session: sessionStorage.getItem(STORAGE_KEY) ?? "" });

/**
 * @param {"admin_search" | "admin_players" | "admin_act"} type
 * @param {object} fields
 */
export const operate = (type, fields) => link.request(type, { ...fields, ...credentials() });
