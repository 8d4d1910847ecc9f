import { createEmitter } from "./emitter";

const events = createEmitter<{ navigation: undefined }>();

export const query = () => new URLSearchParams(location.search);

/** The router listens here, so a screen can change the address without importing it. */
export const onNavigation = (listener: () => void) => events.on("navigation", listener);

/** Mounts the present address's screen afresh. */
export const redraw = () => events.emit("navigation");

export function navigate(address: string) {
  if (address !== location.pathname + location.search) history.pushState(null, "", address);
  redraw();
}

/** As `navigate`, leaving no step for the Back button. */
export function redirect(address: string) {
  history.replaceState(null, "", address);
  redraw();
}
