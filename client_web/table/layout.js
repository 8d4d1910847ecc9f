/** What games' layouts are made of. A layout places the piles in a box of any size. */

/**
 * @typedef {object} Spot
 * @property {number} x
 * @property {number} y
 * @property {number} [room] A column fans out downward, this far at most. Other piles are stacks.
 * @property {[number, number]} [packets] A stack lies in tens, each this far from the last.
 * @property {{cards: number, step: [number, number]}} [fan] A stack spreads out this many face-up cards.
 * @property {boolean} [labelled] The name of its kind stands above it, in the grid's `labelHeight`.
 * @property {number} [counts] Shows how many times this many cards it holds.
 * @property {string} [look] A class of style/cards.css: "solid", "turns-over" or "feeds-below".
 *
 * @typedef {object} Plan
 * @property {number} width Of a card.
 * @property {number} height
 * @property {Record<string, Spot>} spots
 * @property {boolean} [eitherHand] It is the same for a left hand.
 *
 * @typedef {(width: number, height: number) => Plan} Layout For a right hand.
 */

/** A card's height over its width. Where width is scarce, cards are taller. */
export const SHAPE = 1.42;
const TALL_SHAPE = 1.56;
const MARGIN = 4;
const LABEL_HEIGHT = 15;
/** Beside narrower cards, in pixels, a label would not fit. */
const LABELLED_WIDTH = 34;

/** Whether a box needs all its height for the columns, as on a phone held sideways. */
export const isShallow = (/** @type {number} */ width, /** @type {number} */ height) =>
  height < 420 && width > height * 1.5;

/** @type {<T>(names: string[], valueAt: (index: number) => T) => Record<string, T>} */
export const row = (names, valueAt) => Object.fromEntries(names.map((name, index) => [name, valueAt(index)]));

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
  const height = Math.round(width * (boxHeight > 9 * pitch ? TALL_SHAPE : SHAPE));
  const gap = Math.max(MARGIN, pitch - width);
  const left = (boxWidth - across * pitch + pitch - width) / 2;
  return {
    size: { width, height },
    labelHeight: width < LABELLED_WIDTH ? 0 : LABEL_HEIGHT,
    x: (/** @type {number} */ column) => Math.round(left + column * pitch),
    y: (/** @type {number} */ line) => Math.round(gap + line * (height + gap)),
    /** @type {(x: number, y: number) => Spot} */
    column: (x, y) => ({ x, y, room: boxHeight - y - MARGIN }),
  };
}

/**
 * For a left hand the stock changes sides, while the columns still count from the left.
 * @type {(layout: Layout) => Layout}
 */
export const leftHanded = (layout) => (boxWidth, boxHeight) => {
  const plan = layout(boxWidth, boxHeight);
  if (plan.eitherHand) return plan;
  const mirror = (/** @type {number} */ x) => boxWidth - plan.width - x;
  const spots = Object.entries(plan.spots).map(([name, spot]) => {
    const peers = Object.keys(plan.spots).filter((other) => other[0] === name[0]);
    const across = plan.spots[peers[peers.length - 1 - peers.indexOf(name)]];
    const packets = spot.packets && [-spot.packets[0], spot.packets[1]];
    // A fan still opens to the right, because ranks are in the left corner.
    const fanWidth = spot.fan ? (spot.fan.cards - 1) * spot.fan.step[0] : 0;
    return [name, { ...spot, x: mirror(across.x + fanWidth), packets }];
  });
  return { ...plan, spots: Object.fromEntries(spots) };
};
