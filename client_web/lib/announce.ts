import { h } from "./dom";

const LINGER_MS = 7000;

const region = h("div", { class: "sr-only", id: "announcer", "aria-live": "polite" });
document.body.append(region);

/** Says something to screen readers. Each line is a new node, so a repeated one is read again. */
export function announce(text: string) {
  const line = h("p", null, text);
  region.append(line);
  setTimeout(() => line.remove(), LINGER_MS);
}
