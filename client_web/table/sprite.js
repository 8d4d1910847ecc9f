/** One card on the screen: what it shows, and how it moves. Only transforms are animated. */
import { h } from "../dom.js";
import { drawFace } from "./art.js";

/**
 * @typedef {{x: number, y: number}} Point
 *
 * @typedef {object} Sprite
 * @property {HTMLElement} el
 * @property {string | null} face What is drawn on it; null for the back.
 * @property {boolean} large
 * @property {import("./fan.js").Box} box Where it lies, or will when it lands, on the board.
 * @property {{animation: Animation, from: Point, leavesAt: number}} [flight]
 */

const TURN_MS = 220;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let topLayer = 0;

export const mayAnimate = () => !stillness.matches && !document.hidden;

/** @type {(at: Point) => Sprite} */
export const createSprite = ({ x, y }) => ({
  el: h("div", { class: "card back", "aria-hidden": true }),
  face: null,
  large: false,
  box: { x, y, width: 0, height: 0 },
});

/**
 * The card last touched lies over all others, which is also its place in its own pile. One that waits
 * for its turn to leave stays in its old layer until then.
 * @type {(sprite: Sprite, delay?: number) => void}
 */
export function raise({ el }, delay = 0) {
  const old = el.style.zIndex;
  topLayer += 1;
  el.style.zIndex = String(topLayer);
  if (delay && old) el.animate({ zIndex: [old, old] }, delay);
}

const lookOf = (/** @type {string | null} */ face) => (face ? `suit-${face[1]}` : "back");

/** @type {(sprite: Sprite, face: string | null, large: boolean, animate: boolean) => void} */
export function paint(sprite, face, large, animate) {
  if (sprite.face === face && sprite.large === large) return;
  const { el, face: before } = sprite;
  Object.assign(sprite, { face, large });
  el.classList.replace(lookOf(before), lookOf(face));
  el.replaceChildren(...(face ? drawFace(face, large) : []));
  if (!animate || before || !face) return;

  // The face is there at once, for tools and fast hands. A back covers it for half of the turn.
  const cover = el.appendChild(h("div", { class: "cover back" }));
  const delay = Math.max(0, (sprite.flight?.leavesAt ?? 0) - performance.now());
  el.animate({ scale: ["1", "0 1.06", "1"] }, { duration: TURN_MS, delay });
  cover.animate({ opacity: [1, 1] }, delay + TURN_MS / 2).onfinish = () => cover.remove();
}

/** Where it is at this instant, worked out rather than measured, which would force a layout. */
function whereNow(/** @type {Sprite} */ { box, flight }) {
  const progress = flight?.animation.effect?.getComputedTiming().progress;
  if (!flight || typeof progress !== "number") return box;
  const { x, y } = flight.from;
  return { x: x + (box.x - x) * progress, y: y + (box.y - y) * progress };
}

/**
 * @param {Sprite} sprite
 * @param {import("./fan.js").Box} box
 * @param {Point} origin The corner of the pile that holds it.
 * @param {number | null} delay Milliseconds before it sets off; null to be there at once.
 */
export function moveTo(sprite, box, origin, delay) {
  const { el, box: before } = sprite;
  const offset = (/** @type {Point} */ { x, y }) => `${x - origin.x}px ${y - origin.y}px`;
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
export function shake(/** @type {Sprite} */ { el }) {
  if (mayAnimate()) el.animate({ transform: [0, -7, 6, -4, 0].map((x) => `translateX(${x}%)`) }, 260);
}
