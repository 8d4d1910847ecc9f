import { h } from "./dom.js";

const LINGER_MS = 7000;

const region = h("div", { class: "sr-only", id: "announcer", "aria-live": "polite" });
document.body.append(region);

/**
 * Says something to screen readers. Each line is a new node, so a repeated one is read again.
 * @param {string} text
 */
export function announce(text) {
  const line = h("p", null, text);
  region.append(line);
  setTimeout(() => line.remove(), LINGER_MS);
}
