/**
 * Keeps the screen from dimming while `scope` lasts. A browser drops the lock whenever the page is hidden,
 * and has none to give over plain http or on a low battery.
 * @param {import("../scope.js").Scope} scope
 */
export function keepAwake(scope) {
  async function hold() {
    if (document.hidden) return;
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    scope.onEnd(() => lock?.release());
  }

  scope.on(document, "visibilitychange", hold);
  hold();
}
