/** The way to the dialogs for signing in, which few visits need, and so are fetched on demand. */

import { load } from "../../net/load";

export const identity = () => load(import("./sign-in"), "page", "identity", "alone");

export const signInByCode = async (typed: string, ask = false) => (await identity()).signInByCode(typed, ask);
