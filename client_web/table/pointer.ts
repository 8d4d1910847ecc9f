/** Taps, long presses and drags. Hits are tested on where cards will land, so no animation is waited for. */

import type { Board } from "./board";
import type { Box } from "./fan";
import type { Hand, Seat } from "./hand";
import { moveTo, type Point, raise, type Sprite } from "./sprite";

interface Press {
  id: number;
  time: number;
  /** The board on the screen. */
  frame: DOMRect;
  start: Point;
  now: Point;
  hit: { name: string; count: number } | undefined;
  kind: "tap" | "hold" | "drag" | "spent";
  timer: number;
  load: { sprite: Sprite; home: Box }[];
}

/** A finger rolls a little as it taps, in pixels. */
const SLOP = { drag: 5, tap: 12 };
const HOLD_MS = 500;
const LAST_LOOK_MS = 100;
/** The second half of a double tap would move the card that the first uncovered. */
const ECHO = { ms: 300, leafingMs: 150, distance: 30 };
/** The share of a card that must be over a pile to land there. */
const LEAST_OVERLAP = 0.15;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param options `scrolls` leaves it to the style sheet which touches scroll the page. */
export function listenToPointer(board: Board, hand: Hand, seat: Seat, { scrolls = false } = {}) {
  const { root, piles } = board;
  let press: Press | null = null;
  let lastMove = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY };
  let frameRequest = 0;

  /** The space that a pile answers to: a column's reaches the foot of the table. */
  function zoneOf(name: string) {
    const { width, height, spots } = board.plan();
    return { ...spots[name], width, height: spots[name].room ?? height };
  }

  /** The card under a point, as a count from its pile's top; 0 for the pile's bare space. */
  function hitAt({ x, y }: Point) {
    const holds = (box: Box) =>
      x >= box.x - 1 && x <= box.x + box.width + 1 && y >= box.y && y < box.y + box.height;
    for (const { name, sprites } of Object.values(piles).reverse()) {
      const at = sprites.findLastIndex((sprite) => holds(sprite.box));
      // Only a stack's top card moves, so all of a fan stands for it.
      if (at >= 0) return { name, count: board.plan().spots[name].room ? sprites.length - at : 1 };
      if (holds(zoneOf(name))) return { name, count: 0 };
    }
  }

  /** The pile that the dragged cards would land on. A legal one wins even with less of them over it. */
  function dropTarget({ load, hit }: Press) {
    const { x, y, width } = load[0].sprite.box;
    const { height } = board.plan();
    const foot = load[load.length - 1].sprite.box.y + height;
    const legal = hand.targets();
    const claims = Object.keys(piles).map((name) => {
      const zone = zoneOf(name);
      const across = Math.min(x + width, zone.x + zone.width) - Math.max(x, zone.x);
      const along = Math.min(foot, zone.y + zone.height) - Math.max(y, zone.y);
      const share = (Math.max(0, across) / width) * Math.min(1, along / height);
      const weight = legal.includes(name) ? 6 : name === hit?.name ? 3 : 1;
      return { name, claim: share < LEAST_OVERLAP ? 0 : share * weight };
    });
    return claims.filter(({ claim }) => claim).sort((a, b) => b.claim - a.claim)[0]?.name;
  }

  function follow() {
    frameRequest = 0;
    if (press?.kind !== "drag" || !press.hit) return;
    const { start, now, load, hit } = press;
    // The pile changed under the finger, or the game ended.
    if (!hand.held()) return finish();
    for (const { sprite, home } of load) {
      const box = { ...home, x: home.x + now.x - start.x, y: home.y + now.y - start.y };
      moveTo(sprite, box, board.plan().spots[hit.name], null);
    }
    const target = dropTarget(press);
    const under = hand.targets().includes(target) ? board.landing(target) : null;
    if (!under?.el.classList.contains("under")) board.highlight("under", under ? [under] : []);
  }

  function finish() {
    if (!press) return;
    const { timer, kind, hit } = press;
    press = null;
    clearTimeout(timer);
    if (kind !== "drag" || !hit) return;
    hand.release();
    board.highlight("dragged");
    board.tidy(hit.name);
  }

  function tap({ hit, start }: Press, time: number) {
    const leafing = hit?.name === "stock" && "waste" in piles;
    const soon = time - lastMove.time < (leafing ? ECHO.leafingMs : ECHO.ms);
    if (soon && distance(start, lastMove) < ECHO.distance) return;
    if (!hit) return hand.release();
    if (hit.name === "stock") seat.play("deal");
    else if (hand.held()) hand.put(hit.name, true);
    else if (!hand.send(hit.name, hit.count)) return;
    lastMove = { ...start, time };
  }

  root.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || !seat.ready()) return;
    finish();
    const frame = root.getBoundingClientRect();
    const start = { x: event.clientX - frame.x, y: event.clientY - frame.y };
    const hit = hitAt(start);
    // A long press or a right click picks cards up, so that any move can be made without dragging.
    const hold = () => {
      if (press && hit?.count && hit.count <= hand.loose(hit.name) && hand.lift(hit.name, hit.count)) {
        press.kind = "hold";
      }
    };
    // On a busy machine a timer can fire ahead of a release that is already queued. A second one lets it in.
    const timer = setTimeout(() => {
      if (press) press.timer = setTimeout(hold, LAST_LOOK_MS);
    }, HOLD_MS - LAST_LOOK_MS);
    press = {
      id: event.pointerId,
      time: event.timeStamp,
      frame,
      start,
      now: start,
      hit,
      kind: "tap",
      timer,
      load: [],
    };
    if (!event.button) return root.setPointerCapture(event.pointerId);
    if (event.button === 2) hold();
    finish();
  });

  root.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const { frame, start, hit, kind } = press;
    press.now = { x: event.clientX - frame.x, y: event.clientY - frame.y };
    const travel = distance(start, press.now);
    if (kind === "drag" && !frameRequest) frameRequest = requestAnimationFrame(follow);
    if (kind === "drag" || kind === "spent" || travel < SLOP.drag) return;
    if (!hit?.count || hit.count > hand.loose(hit.name)) {
      if (travel < SLOP.tap) return;
      press.kind = "spent";
    } else if (hand.held() && hand.held()?.source !== hit.name && travel < SLOP.tap) return;
    clearTimeout(press.timer);
    if (!hit || !hand.lift(hit.name, hit.count)) return;
    const sprites = board.topSprites(hit.name, hit.count);
    for (const sprite of sprites) raise(sprite);
    board.highlight("dragged", sprites);
    press.load = sprites.map((sprite) => ({ sprite, home: sprite.box }));
    press.kind = "drag";
    follow();
  });

  root.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    follow();
    const ended = press;
    if (!ended) return;
    const rolled = ended.kind === "drag" && distance(ended.start, ended.now) < SLOP.tap;
    const quick = event.timeStamp - ended.time < HOLD_MS;
    if (ended.kind === "drag" && !rolled) hand.put(dropTarget(ended) ?? ended.hit?.name);
    finish();
    const misread = quick && ended.kind === "hold";
    if (misread) hand.release();
    if (ended.kind === "tap" || misread || (rolled && quick)) tap(ended, event.timeStamp);
  });

  // Chrome takes a flick for a fling even where nothing scrolls, and swallows the next tap to stop it.
  if (!scrolls) root.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  // A tap's pretend mouse events would hold up the frame that shows its move.
  root.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  root.addEventListener("pointercancel", finish);
  root.addEventListener("contextmenu", (event) => event.preventDefault());
}
