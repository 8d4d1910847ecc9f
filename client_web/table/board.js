/** Draws a table's piles in any box, and moves its cards. It takes no input. */
import { fill, h } from "../dom.js";
import { prefs } from "../prefs.js";
import { drawSign } from "./art.js";
import { kindOf, parseMove, sizeOf, UNSEEN } from "./cards.js";
import { indexHeight, spread } from "./fan.js";
import { leftHanded } from "./layout.js";
import { departures, regroup } from "./regroup.js";
import { createSprite, mayAnimate, moveTo, paint, raise } from "./sprite.js";
import { describePile, gameText } from "./words.js";

/**
 * @typedef {import("./cards.js").Piles} Piles
 * @typedef {import("./sprite.js").Sprite} Sprite
 * @typedef {{name: string, el: HTMLElement, sprites: Sprite[], faces: (string | null)[], sign?: HTMLElement}} ShownPile
 * @typedef {ReturnType<typeof createBoard>} Board
 */

/** Cards at least this wide, in pixels, have room for their pips. */
const LARGE_WIDTH = 58;
/** The tallest notice, in pixels. It must lie between any stacks that come this near to the foot. */
const FOOT_HEIGHT = 110;

/**
 * @param {HTMLElement} el
 * @param {{game: import("../games/game.js").Game, layout?: import("./layout.js").Layout}} options
 */
export function createBoard(el, { game, layout }) {
  const root = el.appendChild(h("div", { class: "board" }));
  const chosenLayout = () => (prefs.get("hand") === "left" ? leftHanded(game.layout) : game.layout);
  const measure = () => (layout ?? chosenLayout())(root.clientWidth, root.clientHeight);
  let plan = measure();
  /** How much of the foot the columns must leave free, in pixels. */
  let clearance = 0;
  /** @type {Piles} */
  let views = {};
  /** @type {Record<string, ShownPile>} */
  const piles = {};
  for (const [name, { look = "" }] of Object.entries(plan.spots)) {
    const pileEl = h("div", { class: `pile ${kindOf(name)} ${look}`, "data-pile": name, role: "img" });
    piles[name] = { name, el: root.appendChild(pileEl), sprites: [], faces: [] };
  }
  const labels = root.appendChild(h("div", { class: "labels", "aria-hidden": true }));

  /**
   * Puts a pile's cards in their places.
   * @param {ShownPile} pile
   * @param {boolean} animate
   * @param {Map<Sprite, number>} [delays] For the cards that have just come to it.
   */
  function arrange({ name, el: pileEl, sprites, faces }, animate, delays) {
    const spot = plan.spots[name];
    const { down, up } = views[name] ?? { down: 0, up: [] };
    const room = spot.room && Math.max(plan.height / 2, spot.room - clearance);
    const { boxes, index } = spread(plan, { ...spot, room }, down, up.length);
    const firstLoose = sprites.length - (up.length && game.rules.loose(views, name));
    const firstArrival = sprites.findIndex((sprite) => delays?.has(sprite));
    const last = boxes.at(-1);
    pileEl.style.setProperty("--index", `${index}px`);
    pileEl.style.height = `${last ? last.y + last.height - spot.y : plan.height}px`;
    if (spot.counts) pileEl.dataset.count = String(sprites.length / spot.counts);

    sprites.forEach((sprite, at) => {
      const face = faces[at] === UNSEEN ? null : faces[at];
      const delay = delays?.get(sprite);
      // Of a stack only the top shows, and what a card in flight is about to cover or uncover.
      const buried = !room && at < down - (up.length ? 1 : 2) && !(spot.packets && at % 10 > 7);
      const flies = animate && !(buried && name === "stock");
      const keepsFace = !faces[at] && !room && name !== "stock";
      if (delay !== undefined) {
        pileEl.append(sprite.el);
        raise(sprite, flies ? delay : 0);
      }
      moveTo(sprite, boxes[at], spot, flies ? (delay ?? 0) : null);
      paint(sprite, keepsFace ? sprite.face : face, plan.width >= LARGE_WIDTH, animate);
      sprite.el.toggleAttribute(
        "hidden",
        buried && !(flies && (delay !== undefined || at === firstArrival - 1)),
      );
      sprite.el.classList.toggle("buried", buried);
      sprite.el.classList.toggle("fixed", Boolean(face) && name[0] !== "f" && at < firstLoose);
      if (!face || at < down) delete sprite.el.dataset.card;
      else if (sprite.el.dataset.card !== face) sprite.el.dataset.card = face;
    });
  }

  /** Shows what a pile takes next. */
  function showSign(/** @type {ShownPile} */ pile) {
    const sign = game.sign?.(pile.name, views[pile.name]);
    pile.sign?.remove();
    pile.sign = sign ? h("span", { class: `sign suit-${sign[1] ?? "any"}` }, drawSign(sign)) : undefined;
    if (pile.sign) pile.el.prepend(pile.sign);
  }

  /**
   * @param {Piles} next All the piles, or those that changed.
   * @param {{animate?: boolean}} [options] The first table, if animated, is dealt from the stock.
   */
  function show(next, { animate = false } = {}) {
    const summary = (/** @type {import("./cards.js").Pile | undefined} */ view) => `${view?.down}${view?.up}`;
    const changed = Object.values(piles).filter(
      ({ name }) => next[name] && summary(next[name]) !== summary(views[name]),
    );
    views = { ...views, ...next };
    for (const pile of changed) {
      const view = views[pile.name];
      pile.faces = game.cardsIn?.(pile.name, view) ?? [...Array(view.down).fill(null), ...view.up];
      pile.el.dataset.down = String(view.down);
      pile.el.setAttribute("aria-label", describePile(game, pile.name, view, plan.spots[pile.name].counts));
      pile.el.classList.toggle("empty", !sizeOf(view));
      showSign(pile);
    }
    const { arrived, gone } = regroup(changed, () => createSprite(plan.spots.stock ?? { x: 0, y: 0 }));
    for (const sprite of gone) sprite.el.remove();
    const delays = departures(changed, arrived);
    for (const pile of changed) arrange(pile, animate && mayAnimate(), delays);
  }

  /** Tells the style sheet how far in from each side the foot is free of stacks. */
  function measureFoot() {
    const { clientWidth, clientHeight } = root;
    const low = Object.values(plan.spots).filter(
      ({ y, room }) => !room && y + plan.height > clientHeight - FOOT_HEIGHT,
    );
    const edges = (/** @type {number[]} */ reaches) =>
      `${Math.max(0, ...reaches.filter((reach) => reach < clientWidth / 3))}px`;
    el.style.setProperty("--foot-left", edges(low.map(({ x }) => x + plan.width)));
    el.style.setProperty("--foot-right", edges(low.map(({ x }) => clientWidth - x)));
  }

  function resize() {
    plan = measure();
    measureFoot();
    root.style.setProperty("--width", `${plan.width}px`);
    root.style.setProperty("--height", `${plan.height}px`);
    root.style.setProperty("--full-index", `${indexHeight(plan.width)}px`);
    fill(labels);
    for (const pile of Object.values(piles)) {
      const { x, y, labelled } = plan.spots[pile.name];
      const style = { left: `${x}px`, top: `${y}px` };
      Object.assign(pile.el.style, style);
      if (labelled) labels.append(h("span", { style }, gameText(game, `label.${kindOf(pile.name)}`)));
      arrange(pile, false);
    }
  }

  /** @type {(name: string, count: number) => Sprite[]} */
  const topSprites = (name, count) => piles[name].sprites.slice(-count);
  /** What stands for a pile as a place to land: its top card, or its empty slot. */
  const landing = (/** @type {string} */ name) => piles[name].sprites.at(-1) ?? piles[name];

  /**
   * Moves a CSS class to these cards or slots.
   * @type {(name: string, things?: {el: HTMLElement}[]) => void}
   */
  function highlight(name, things = []) {
    for (const el of root.querySelectorAll(`.${name}`)) el.classList.remove(name);
    for (const { el } of things) el.classList.add(name);
  }

  resize();
  const observer = new ResizeObserver(resize);
  observer.observe(root);
  const stopListening = prefs.on("hand", resize);

  return {
    root,
    piles,
    plan: () => plan,
    show,
    topSprites,
    landing,
    highlight,

    /** Outlines a move's cards and their place, or nothing. */
    mark(/** @type {string | null} */ move) {
      const { source, target, count } = parseMove(move ?? "");
      highlight("hinted", target ? topSprites(source, count) : []);
      highlight("hinted-place", target || move === "deal" ? [landing(target ?? "stock")] : []);
    },

    /** Closes up the columns, so that they end this many pixels above the foot. */
    keepClear(/** @type {number} */ height) {
      if (height === clearance) return;
      clearance = height;
      for (const pile of Object.values(piles)) if (plan.spots[pile.name].room) arrange(pile, mayAnimate());
    },

    /** Sends a pile's cards back to their places, after a drag. */
    tidy: (/** @type {string} */ name) => arrange(piles[name], mayAnimate()),

    destroy() {
      observer.disconnect();
      stopListening();
      root.remove();
    },
  };
}
