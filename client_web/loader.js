import { link } from "./net/link.js";
import { recall, remember } from "./storage.js";
import { loadText } from "./text/text.js";

const RELOAD_GAP_MS = 30000;

/** Whether the server now has other files than those that this page runs. */
export const outdated = () =>
  Boolean(link.me.build) && link.me.build !== document.documentElement.dataset.build;

/** Reloads, but never in a loop: during an upgrade, two nodes may have different files. */
export function reloadOnce() {
  if (Math.abs(Date.now() - recall("reloaded")) < RELOAD_GAP_MS) return false;
  remember("reloaded", Date.now());
  location.reload();
  return true;
}

/**
 * Awaits a module loaded on demand, with the parts of the text catalogue that it needs.
 * @template T
 * @param {Promise<T>} module
 * @param {...string} parts
 * @returns {Promise<T>}
 */
export async function load(module, ...parts) {
  try {
    await Promise.all([module, ...parts.map(loadText)]);
    return await module;
  } catch (error) {
    // A browser remembers a module that failed to arrive, so only a reload can fetch it again.
    // The ping proves that the line is up, and follows any moves that were waiting for it.
    for (let heard = null; !heard; heard = await link.request("ping").catch(() => null))
      await link.whenOnline();
    if (reloadOnce()) await new Promise(() => {});
    throw error;
  }
}
