import { h } from "./dom.js";
import { link } from "./net/link.js";
import { FIRST_PARTS } from "./parts.js";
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

/** @type {Promise<unknown> | undefined} */
let laterStyles;

/** @param {string} part */
function loadStyle(part) {
  if (FIRST_PARTS.includes(part)) return;
  laterStyles ??= new Promise((onload, onerror) => {
    const href = new URL("rest.css", import.meta.url);
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
  return laterStyles;
}

/**
 * Awaits a module loaded on demand, with the parts (see parts.js) that it needs.
 * @template T
 * @param {Promise<T>} module
 * @param {...string} parts
 * @returns {Promise<T>}
 */
export async function load(module, ...parts) {
  try {
    await Promise.all([module, ...parts.flatMap((part) => [loadStyle(part), loadText(part)])]);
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
