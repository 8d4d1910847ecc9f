import { createEmitter } from "./emitter";

const events = createEmitter<{ navigation: undefined }>();

export const query = () => new URLSearchParams(location.search);

/** The router listens here, so a screen can change the address without importing it. */
export const onNavigation = (listener: () => void) => events.on("navigation", listener);

/** A screen stays in view until the next one's code has arrived, but the address is no longer its own. */
let leaving = false;

/** For the router, as it shows a screen. */
export function arrive() {
  leaving = false;
}

/** Mounts the present address's screen afresh. */
export function redraw() {
  leaving = true;
  events.emit("navigation");
}

export function navigate(address: string) {
  if (address !== location.pathname + location.search) history.pushState(null, "", address);
  redraw();
}

/** Gives the screen on show another address. */
export function showAddress(address: string) {
  if (!leaving) history.replaceState(null, "", address);
}

/** As `navigate`, leaving no step for the Back button. */
export function redirect(address: string) {
  if (leaving) return;
  showAddress(address);
  redraw();
}
