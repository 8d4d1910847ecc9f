/** The page as an app: its service worker, and the offer to put it on the home screen. */
import { recall, remember } from "./storage";

/** The worker fetches every file of the page, so it waits until a first visit has what it needs. */
const REGISTER_AFTER_MS = 1500;
/** A guest first gives a name, and the race may start as soon as they have. */
const INVITED_AFTER_MS = 6000;

let installPrompt: (Event & { prompt?(): Promise<unknown> }) | undefined;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
});

/** @param withoutWorker What to do on plain http, where a browser allows none. */
export function keepPageOffline(withoutWorker: () => void) {
  // With storage blocked or the signal gone, it fails. The page then works as any other.
  const register = () => navigator.serviceWorker.register("/sw.js").catch(() => {});
  setTimeout(
    "serviceWorker" in navigator ? register : withoutWorker,
    location.pathname.startsWith("/s/") ? INVITED_AFTER_MS : REGISTER_AFTER_MS,
  );
}

/** How the page can be installed, the first time that this is asked and it can. */
export function takeInstallOffer(): "prompt" | "share" | "menu" | null {
  const installed = matchMedia("(display-mode: standalone)").matches;
  if (installed || !navigator.serviceWorker || recall("offered.install")) return null;
  // Only Safari has `standalone`, and it installs from its Share menu.
  const byHand = "standalone" in navigator ? "share" : "menu";
  const offer = installPrompt ? "prompt" : matchMedia("(pointer: coarse)").matches ? byHand : null;
  return offer && remember("offered.install", true) ? offer : null;
}

export async function install() {
  await installPrompt?.prompt?.();
  // An installed app's kept games should not be the first thing that a full phone clears.
  await navigator.storage?.persist?.();
}
