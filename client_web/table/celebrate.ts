/** A fountain of cards for a win. It takes no input, and clears itself away. */
import { h } from "../lib/dom";
import { indexHeight } from "./fan";
import { createSprite, mayAnimate, paint } from "./sprite";

const CARDS = 39;
const FLIGHT_MS = 2100;
const GAP_MS = 45;
const KEYFRAMES = 16;

/** @param el Positioned, and filled by the display. */
export function celebrate(el: HTMLElement) {
  if (!mayAnimate() || document.querySelector(".celebration")) return;
  const { clientWidth, clientHeight } = el;
  const width = Math.max(44, Math.min(clientWidth, clientHeight) / 9);
  const height = width * 1.42;
  const index = `${indexHeight(width)}px`;
  const style = {
    "--width": `${width}px`,
    "--height": `${height}px`,
    "--index": index,
    "--full-index": index,
  };
  const sky = el.appendChild(h("div", { class: "board celebration", style }));

  const flights = Array.from({ length: CARDS }, (_, order) => {
    const sprite = createSprite({ x: 0, y: 0 });
    paint(sprite, "AKQJ"[order % 4] + "SHCD"[Math.floor(order / 3) % 4], "pips", false);
    sky.append(sprite.el);
    // The jet sweeps from side to side.
    const drift = Math.sin(order * 0.55) * clientWidth * 0.6;
    const peak = clientHeight * (0.7 + Math.random() * 0.35);
    const spin = drift * (0.6 + Math.random());
    const path = Array.from({ length: KEYFRAMES + 1 }, (_, frame) => {
      const time = frame / KEYFRAMES;
      const x = (clientWidth - width) / 2 + drift * time;
      const y = clientHeight + width - 4 * peak * time * (1 - time);
      return { translate: `${x}px ${y}px`, rotate: `${spin * time}deg` };
    });
    return sprite.el.animate(path, { duration: FLIGHT_MS, delay: order * GAP_MS, fill: "both" }).finished;
  });
  Promise.allSettled(flights).then(() => sky.remove());
}
