/** Draws a table's piles in any box, and moves its cards. It takes no input. */
import { h } from "../dom.js";
import { prefs } from "../prefs.js";
import { kindOf, parseMove, sizeOf, UNSEEN } from "./cards.js";
import { indexHeight, spread } from "./fan.js";
import { leftHanded } from "./layout.js";
import { regroup } from "./regroup.js";
import { createSprite, mayAnimate, moveTo, paint, raise } from "./sprite.js";
import { describePile } from "./words.js";

/**
 * @typedef {import("./cards.js").Piles} Piles
 * @typedef {import("./sprite.js").Sprite} Sprite
 * @typedef {{name: string, el: HTMLElement, sprites: Sprite[], faces: (string | null)[]}} ShownPile
 * @typedef {ReturnType<typeof createBoard>} Board
 */

/** Cards at least this wide, in pixels, have room for their pips. */
const LARGE_WIDTH = 58;
const DEAL_GAP_MS = 28;
const LONGEST_DEAL_MS = 650;

/**
 * @param {HTMLElement} el
 * @param {{game: import("../games/game.js").Game, layout?: import("./layout.js").Layout}} options
 */
export function createBoard(el, { game, layout }) {
  const root = el.appendChild(h("div", { class: "board" }));
  const chosenLayout = () => (prefs.get("hand") === "left" ? leftHanded(game.layout) : game.layout);
  const measure = () => (layout ?? chosenLayout())(root.clientWidth, root.clientHeight);
  let plan = measure();
  /** @type {Piles} */
  let views = {};
  /** @type {Record<string, ShownPile>} */
  const piles = {};
  for (const [name, { look = "" }] of Object.entries(plan.spots)) {
    const pileEl = h("div", { class: `pile ${kindOf(name)} ${look}`, "data-pile": name, role: "img" });
    piles[name] = { name, el: root.appendChild(pileEl), sprites: [], faces: [] };
  }

  /**
   * Puts a pile's cards in their places.
   * @param {ShownPile} pile
   * @param {boolean} animate
   * @param {Map<Sprite, number>} [delays] For the cards that have just come to it.
   */
  function arrange({ name, el: pileEl, sprites, faces }, animate, delays) {
    const spot = plan.spots[name];
    const { down, up } = views[name] ?? { down: 0, up: [] };
    const { boxes, index } = spread(plan, spot, down, up.length);
    const firstLoose = sprites.length - (up.length && game.rules.loose(views, name));
    const last = boxes.at(-1);
    pileEl.style.setProperty("--index", `${index}px`);
    pileEl.style.height = `${last ? last.y + last.height - spot.y : plan.height}px`;
    if (spot.counts) pileEl.dataset.count = String(sprites.length / spot.counts);

    sprites.forEach((sprite, at) => {
      const face = faces[at] === UNSEEN ? null : faces[at];
      const delay = delays?.get(sprite);
      // Of a stack only the top shows, and what a card in flight is about to cover or uncover.
      const buried = !spot.room && at < sprites.length - 2 && !(spot.packets && at % 10 > 7);
      const flies = animate && !(buried && name === "stock");
      const keepsFace = !faces[at] && !spot.room && name !== "stock";
      if (delay !== undefined) {
        pileEl.append(sprite.el);
        raise(sprite);
      }
      moveTo(sprite, boxes[at], spot, flies ? (delay ?? 0) : null);
      paint(sprite, keepsFace ? sprite.face : face, plan.width >= LARGE_WIDTH, animate);
      sprite.el.hidden = buried && !(flies && delay !== undefined);
      sprite.el.classList.toggle("buried", buried);
      sprite.el.classList.toggle("fixed", Boolean(face) && name[0] !== "f" && at < firstLoose);
      if (face) sprite.el.dataset.card = face;
      else delete sprite.el.dataset.card;
    });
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
      pile.faces = [...Array(view.down).fill(null), ...view.up];
      pile.el.dataset.down = String(view.down);
      pile.el.setAttribute("aria-label", describePile(game, pile.name, view, plan.spots[pile.name].counts));
      pile.el.classList.toggle("empty", !sizeOf(view));
    }
    const { arrived, gone } = regroup(changed, () => createSprite(plan.spots.stock ?? { x: 0, y: 0 }));
    for (const sprite of gone) sprite.el.remove();
    const delays = departures(changed, arrived);
    for (const pile of changed) arrange(pile, animate && mayAnimate(), delays);
  }

  function resize() {
    plan = measure();
    root.style.setProperty("--width", `${plan.width}px`);
    root.style.setProperty("--height", `${plan.height}px`);
    root.style.setProperty("--full-index", `${indexHeight(plan.width)}px`);
    for (const pile of Object.values(piles)) {
      const { x, y } = plan.spots[pile.name];
      Object.assign(pile.el.style, { left: `${x}px`, top: `${y}px` });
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
    /** Sends a pile's cards back to their places, after a drag. */
    tidy: (/** @type {string} */ name) => arrange(piles[name], mayAnimate()),
    destroy() {
      observer.disconnect();
      stopListening();
      root.remove();
    },
  };
}

/**
 * When each arriving card sets off. Cards bound for many columns go round them row by row, as a
 * dealer's would; a finished run leaves as a ribbon; a run that is moved stays together.
 * @type {(piles: ShownPile[], arrived: Set<Sprite>) => Map<Sprite, number>}
 */
function departures(piles, arrived) {
  const groups = piles
    .map(({ name, sprites }) => ({ name, sprites: sprites.filter((sprite) => arrived.has(sprite)) }))
    .filter(({ sprites }) => sprites.length);
  const dealing = groups.length > 3;
  const gap = Math.min(DEAL_GAP_MS, LONGEST_DEAL_MS / (groups.length * (groups[0]?.sprites.length ?? 1)));
  return new Map(
    groups.flatMap(({ name, sprites }, order) =>
      sprites.map((sprite, row) => {
        const turn = name[0] === "f" ? sprites.length - 1 - row : 0;
        const dealt = dealing && name !== "stock" && !turn;
        return /** @type {const} */ ([sprite, gap * (dealt ? row * groups.length + order : turn)]);
      }),
    ),
  );
}
