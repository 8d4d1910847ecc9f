/** Draws a table's piles in any box, and moves its cards. It takes no input. */
import "./cards.css";
import { kindOf, type Pile, type Piles, parseMove, sizeOf, UNSEEN } from "../games/cards";
import type { Game } from "../games/game";
import { type Layout, leftHanded } from "../games/layout";
import { fill, h } from "../lib/dom";
import { prefs } from "../lib/prefs";
import { drawSign } from "./art";
import { indexHeight, spread } from "./fan";
import { departures, regroup } from "./regroup";
import { createSprite, mayAnimate, moveTo, paint, raise, type Sprite, startTurning } from "./sprite";
import { describePile, gameText } from "./words";

type ShownPile = {
  name: string;
  el: HTMLElement;
  sprites: Sprite[];
  faces: (string | null)[];
  sign?: HTMLElement;
};
export type Board = ReturnType<typeof createBoard>;

/** Cards at least this wide, in pixels, have room for their pips. */
const LARGE_WIDTH = 58;
/** The tallest notice, in pixels. It must lie between any stacks that come this near to the foot. */
const FOOT_HEIGHT = 110;

export function createBoard(el: HTMLElement, { game, layout }: { game: Game; layout?: Layout }) {
  const root = el.appendChild(h("div", { class: "board" }));
  const chosenLayout = () => (prefs.get("hand") === "left" ? leftHanded(game.layout) : game.layout);
  const measure = () => (layout ?? chosenLayout())(root.clientWidth, root.clientHeight);
  let plan = measure();
  let largePrint = false;
  const fullIndex = () => indexHeight(plan.width, largePrint);
  /** How much of the foot the columns must leave free, in pixels. */
  let clearance = 0;
  let views: Piles = {};
  const piles: Record<string, ShownPile> = {};
  for (const [name, { look = "" }] of Object.entries(plan.spots)) {
    const pileEl = h("div", { class: `pile ${kindOf(name)} ${look}`, "data-pile": name, role: "img" });
    piles[name] = { name, el: root.appendChild(pileEl), sprites: [], faces: [] };
  }
  const labels = root.appendChild(h("div", { class: "labels", "aria-hidden": true }));

  /**
   * Puts a pile's cards in their places.
   * @param delays For the cards that have just come to it.
   */
  function arrange(
    { name, el: pileEl, sprites, faces }: ShownPile,
    animate: boolean,
    delays?: Map<Sprite, number>,
  ) {
    const spot = plan.spots[name];
    const { down, up } = views[name] ?? { down: 0, up: [] };
    const room = spot.room && Math.max(plan.height / 2, spot.room - clearance);
    const { boxes, index } = spread(plan, fullIndex(), { ...spot, room }, down, up.length);
    const firstLoose = sprites.length - (up.length && game.rules.loose(views, name));
    const firstArrival = sprites.findIndex((sprite) => delays?.has(sprite));
    const last = boxes.at(-1);
    const detail = largePrint ? "print" : plan.width >= LARGE_WIDTH ? "pips" : "small";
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
      if (faces[at] === UNSEEN && !sprite.face && (animate || sprite.turning)) startTurning(sprite);
      else paint(sprite, keepsFace ? sprite.face : face, detail, animate);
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
  function showSign(pile: ShownPile) {
    const sign = game.sign?.(pile.name, views[pile.name]);
    pile.sign?.remove();
    pile.sign = sign ? h("span", { class: `sign suit-${sign[1] ?? "any"}` }, drawSign(sign)) : undefined;
    if (pile.sign) pile.el.prepend(pile.sign);
  }

  /**
   * @param next All the piles, or those that changed.
   * @param options The first table, if animated, is dealt from the stock.
   */
  function show(next: Piles, { animate = false } = {}) {
    const summary = (view: Pile | undefined) => `${view?.down}${view?.up}`;
    const changed = Object.values(piles).filter(
      ({ name }) => next[name] && summary(next[name]) !== summary(views[name]),
    );
    views = { ...views, ...next };
    for (const pile of changed) {
      const view = views[pile.name];
      pile.faces = game.cardsIn?.(pile.name, view) ?? [...Array(view.down).fill(null), ...view.up];
      pile.el.dataset.down = String(view.down);
      pile.el.setAttribute("aria-label", describePile(game, pile.name, view, plan.spots[pile.name].counts));
      pile.el.classList.toggle("vacant", !sizeOf(view));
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
    const edges = (reaches: number[]) =>
      `${Math.max(0, ...reaches.filter((reach) => reach < clientWidth / 3))}px`;
    el.style.setProperty("--foot-left", edges(low.map(({ x }) => x + plan.width)));
    el.style.setProperty("--foot-right", edges(low.map(({ x }) => clientWidth - x)));
  }

  function resize() {
    plan = measure();
    largePrint = prefs.get("print") === "large";
    measureFoot();
    root.style.setProperty("--width", `${plan.width}px`);
    root.style.setProperty("--height", `${plan.height}px`);
    root.style.setProperty("--full-index", `${fullIndex()}px`);
    fill(labels);
    for (const pile of Object.values(piles)) {
      const { x, y, labelled } = plan.spots[pile.name];
      const style = { left: `${x}px`, top: `${y}px` };
      Object.assign(pile.el.style, style);
      if (labelled) labels.append(h("span", { style }, gameText(game, `label.${kindOf(pile.name)}`)));
      arrange(pile, false);
    }
  }

  const topSprites = (name: string, count: number): Sprite[] => piles[name].sprites.slice(-count);
  /** What stands for a pile as a place to land: its top card, or its empty slot. */
  const landing = (name: string) => piles[name].sprites.at(-1) ?? piles[name];

  /** Moves a CSS class to these cards or slots. */
  function highlight(name: string, things: { el: HTMLElement }[] = []) {
    for (const el of root.querySelectorAll(`.${name}`)) el.classList.remove(name);
    for (const { el } of things) el.classList.add(name);
  }

  resize();
  const observer = new ResizeObserver(resize);
  observer.observe(root);
  const listeners = [prefs.on("hand", resize), prefs.on("print", resize)];

  return {
    root,
    piles,
    plan: () => plan,
    show,
    topSprites,
    landing,
    highlight,

    /** Outlines a move's cards and their place, or nothing. */
    mark(move: string | null) {
      const { source, target, count } = parseMove(move ?? "");
      highlight("hinted", target ? topSprites(source, count) : []);
      highlight("hinted-place", target || move === "deal" ? [landing(target ?? "stock")] : []);
    },

    /** Closes up the columns, so that they end this many pixels above the foot. */
    keepClear(height: number) {
      if (height === clearance) return;
      clearance = height;
      for (const pile of Object.values(piles)) if (plan.spots[pile.name].room) arrange(pile, mayAnimate());
    },

    /** Sends a pile's cards back to their places, after a drag. */
    tidy: (name: string) => arrange(piles[name], mayAnimate()),

    destroy() {
      observer.disconnect();
      for (const stopListening of listeners) stopListening();
      root.remove();
    },
  };
}
