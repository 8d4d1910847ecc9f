/** One card on the screen: what it shows, and how it moves. Only transforms are animated. */

import { h } from "../lib/dom";
import { type Detail, drawFace, SUITS } from "./art";
import type { Box } from "./fan";
import { REVEAL_MS } from "./replies";

export type Point = { x: number; y: number };
export interface Sprite {
  el: HTMLElement;
  /** What it shows, or is turning to show; null for the back. */
  face: string | null;
  detail: Detail;
  /** The first half of its turn, while its face has yet to be known. */
  turning?: Animation;
  /** The timer that draws its face. */
  drawing?: number;
  /** Where it lies, or will when it lands, on the board. */
  box: Box;
  flight?: { animation: Animation; from: Point; leavesAt: number };
}

const TURN_MS = 220;

const ON_EDGE = "0.15 1.06";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let topLayer = 0;

export const mayAnimate = () => !stillness.matches && !document.hidden;

export const createSprite = ({ x, y }: Point): Sprite => ({
  el: h("div", { class: "card back", "aria-hidden": true }),
  face: null,
  detail: "small",
  box: { x, y, width: 0, height: 0 },
});

/**
 * The card last touched lies over all others, which is also its place in its own pile. One that waits
 * for its turn to leave stays in its old layer until then.
 */
export function raise({ el }: Sprite, delay: number = 0) {
  const old = el.style.zIndex;
  topLayer += 1;
  el.style.zIndex = String(topLayer);
  if (delay && old) el.animate({ zIndex: [old, old] }, delay);
}

/** Starts to turn a card whose face only the server knows, so that the wait hides in the animation. */
export function startTurning(sprite: Sprite) {
  const timing = { duration: REVEAL_MS, easing: "ease-in", fill: "forwards" } as const;
  sprite.turning ??= sprite.el.animate({ scale: ["1", ON_EDGE] }, timing);
}

function draw({ el, face, detail }: Sprite) {
  el.classList.remove("back", ...Object.keys(SUITS).map((suit) => `suit-${suit}`));
  el.classList.add(face ? `suit-${face[1]}` : "back");
  el.replaceChildren(...(face ? drawFace(face, detail) : []));
}

export function paint(sprite: Sprite, face: string | null, detail: Detail, animate: boolean) {
  const { el, face: before, turning } = sprite;
  const halfTurned = Number(turning?.currentTime) > REVEAL_MS / 2;
  turning?.cancel();
  sprite.turning = undefined;
  if (before === face && sprite.detail === detail) return;
  Object.assign(sprite, { face, detail });
  clearTimeout(sprite.drawing);
  if (!animate || before || !face) return draw(sprite);
  if (halfTurned) {
    el.animate({ scale: ["0.5 1.04", "1"] }, { duration: 70, easing: "ease-out" });
    return draw(sprite);
  }
  // The face is drawn when the card stands on its edge, which also keeps that work out of the tap's frame.
  const delay = Math.max(0, (sprite.flight?.leavesAt ?? 0) - performance.now());
  el.animate({ scale: ["1", "0 1.06", "1"] }, { duration: TURN_MS, delay });
  sprite.drawing = setTimeout(draw, delay + TURN_MS / 2, sprite);
}

/** Where it is at this instant, worked out rather than measured, which would force a layout. */
function whereNow({ box, flight }: Sprite) {
  const progress = flight?.animation.effect?.getComputedTiming().progress;
  if (!flight || typeof progress !== "number") return box;
  const { x, y } = flight.from;
  return { x: x + (box.x - x) * progress, y: y + (box.y - y) * progress };
}

/**
 * @param origin The corner of the pile that holds it.
 * @param delay Milliseconds before it sets off; null to be there at once.
 */
export function moveTo(sprite: Sprite, box: Box, origin: Point, delay: number | null) {
  const { el, box: before } = sprite;
  const offset = ({ x, y }: Point) => `${x - origin.x}px ${y - origin.y}px`;
  if (box.width !== before.width) el.style.width = `${box.width}px`;
  if (box.height !== before.height) el.style.height = `${box.height}px`;
  el.style.translate = offset(box);
  const from = whereNow(sprite);
  sprite.box = box;
  if (box.x === before.x && box.y === before.y) return;
  sprite.flight?.animation.cancel();
  sprite.flight = undefined;
  if (delay === null) return;
  const duration = 150 + Math.min(170, (Math.hypot(box.x - from.x, box.y - from.y) / box.width) * 22);
  const animation = el.animate(
    { translate: [offset(from), offset(box)] },
    { duration, delay, easing: "cubic-bezier(.2,.7,.3,1)", fill: "backwards" },
  );
  sprite.flight = { animation, from, leavesAt: performance.now() + delay };
}

/** A shake of the head. */
export function shake({ el }: Sprite) {
  if (mayAnimate()) el.animate({ transform: [0, -7, 6, -4, 0].map((x) => `translateX(${x}%)`) }, 260);
}
