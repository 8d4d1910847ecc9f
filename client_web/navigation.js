import { createEmitter } from "./emitter.js";

const events = createEmitter();

/**
 * The router listens here, so a screen can change the address without importing it.
 * @param {() => void} listener
 */
export const onNavigation = (listener) => events.on("navigation", listener);

/** Draws the present address again. */
export const redraw = () => events.emit("navigation");

/** @param {string} address */
export function navigate(address) {
  if (address !== location.pathname + location.search) history.pushState(null, "", address);
  redraw();
}

/**
 * As `navigate`, leaving no step for the Back button.
 * @param {string} address
 */
export function redirect(address) {
  history.replaceState(null, "", address);
  redraw();
}
