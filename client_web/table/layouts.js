/** Where each game's piles lie, in a box of any size. */
import { familyOf } from "./cards.js";

/**
 * @typedef {object} Spot
 * @property {number} x
 * @property {number} y
 * @property {number} [room] A column fans out downward, this far at most. Other piles are stacks.
 * @property {[number, number]} [packets] A stack lies in tens, each this far from the last.
 * @property {number} [counts] Shows how many times this many cards it holds.
 *
 * @typedef {{width: number, height: number, spots: Record<string, Spot>}} Plan A card's size, and the piles.
 * @typedef {(width: number, height: number) => Plan} Layout For a right hand.
 */

/** A card's height over its width. Where width is scarce, cards are taller. */
const SHAPE = 1.42;
const TALL_SHAPE = 1.56;
const MARGIN = 4;

/** @type {(prefix: string, count: number, spotAt: (index: number) => Spot) => Record<string, Spot>} */
export const row = (prefix, count, spotAt) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [prefix + (index + 1), spotAt(index)]));

/**
 * The largest cards that fit `across` by `down` to the box, and where the nth of them lies.
 * @param {number} boxWidth
 * @param {number} boxHeight
 * @param {number} across
 * @param {number} down
 */
export function grid(boxWidth, boxHeight, across, down) {
  const pitch = Math.max(8, Math.min((boxWidth - MARGIN) / across, (boxHeight / down / SHAPE) * 1.1));
  const width = Math.round(pitch * (pitch < 50 ? 0.95 : 0.9));
  const height = Math.round(width * (boxHeight > 12 * pitch ? TALL_SHAPE : SHAPE));
  const gap = Math.max(MARGIN, pitch - width);
  const left = (boxWidth - across * pitch + pitch - width) / 2;
  return {
    size: { width, height },
    x: (/** @type {number} */ column) => Math.round(left + column * pitch),
    y: (/** @type {number} */ line) => Math.round(gap + line * (height + gap)),
    /** @type {(x: number, y: number) => Spot} */
    column: (x, y) => ({ x, y, room: boxHeight - y - MARGIN }),
  };
}

/** @type {Layout} */
function spider(boxWidth, boxHeight) {
  // A wide box keeps its whole height for the columns.
  const wide = boxWidth > boxHeight * 1.25;
  const { size, x, y, column } = grid(boxWidth, boxHeight, wide ? 11.25 : 10, wide ? 3.4 : 4.6);
  const step = Math.min(size.height * 0.3, (boxHeight - y(2.6)) / 7);
  const stock = { counts: 10, y: y(0) };
  return {
    ...size,
    spots: {
      ...row("t", 10, (index) => column(x(index), y(wide ? 0 : 1.15))),
      stock: wide
        ? { ...stock, x: x(10.25), packets: [0, size.height * 0.08] }
        : { ...stock, x: x(9), packets: [-size.width * 0.19, 0] },
      ...row("f", 8, (index) =>
        wide ? { x: x(10.25), y: y(1.5) + index * step } : { x: x(index * 0.95), y: y(0) },
      ),
    },
  };
}

/** @type {Layout} */
function shadyLanes(boxWidth, boxHeight) {
  const wide = boxWidth > boxHeight * 1.15;
  const { size, x, y, column } = grid(boxWidth, boxHeight, wide ? 7.7 : 5.2, wide ? 3.6 : 5);
  const [lanes, reserves, supply] = wide ? [2.35, 0, 6.7] : [0, 1.15, 4.2];
  return {
    ...size,
    spots: {
      ...row("t", 4, (index) => column(x(lanes + index), y(reserves + 1.12))),
      waste: { x: x(supply), y: y(reserves + 1.12) },
      stock: { x: x(supply), y: y(reserves), counts: 1 },
      ...row("f", 4, (index) => ({
        x: x(wide ? index % 2 : index),
        y: y(wide && index > 1 ? 1.12 : 0),
        counts: 1,
      })),
      ...row("r", 4, (index) => ({ x: x(lanes + index), y: y(reserves) })),
    },
  };
}

/** @type {Record<string, Layout>} */
const FAMILIES = { spider, "shady-lanes": shadyLanes };

/**
 * For a left hand the stock changes sides, while the columns still count from the left.
 * @type {(game: string, leftHanded: boolean) => Layout}
 */
export const layoutOf = (game, leftHanded) => (boxWidth, boxHeight) => {
  const plan = FAMILIES[familyOf(game)](boxWidth, boxHeight);
  if (!leftHanded) return plan;
  const mirror = (/** @type {number} */ x) => boxWidth - plan.width - x;
  const spots = Object.entries(plan.spots).map(([name, spot]) => {
    const peers = Object.keys(plan.spots).filter((other) => other[0] === name[0]);
    const across = plan.spots[peers[peers.length - 1 - peers.indexOf(name)]];
    const packets = spot.packets && [-spot.packets[0], spot.packets[1]];
    return [name, { ...spot, x: mirror(across.x), packets }];
  });
  return { ...plan, spots: Object.fromEntries(spots) };
};
