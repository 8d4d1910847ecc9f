import { recall, remember } from "../lib/storage";
import { type Area, loadText } from "../text/text";
import { client } from "./client";

const RELOAD_GAP_MS = 30000;

/** Whether the server now has other files than those that this page runs. */
export const outdated = () =>
  Boolean(client.me.build) && client.me.build !== document.documentElement.dataset.build;

/** Reloads, but never in a loop: during an upgrade, two nodes may have different files. */
export function reloadOnce() {
  if (Math.abs(Date.now() - (recall<number>("reloaded") ?? 0)) < RELOAD_GAP_MS) return false;
  remember("reloaded", Date.now());
  location.reload();
  return true;
}

/** Awaits a module loaded on demand, with the areas of text that it needs. */
export async function load<Module>(module: Promise<Module>, ...areas: Area[]) {
  try {
    await Promise.all([module, ...areas.map(loadText)]);
    return await module;
  } catch (error) {
    // A browser remembers a module that failed to arrive, so only a reload can fetch it again.
    // The ping proves that the line is up, and follows any moves that were waiting for it.
    await client.ask("ping");
    if (reloadOnce()) await new Promise(() => {});
    throw error;
  }
}
