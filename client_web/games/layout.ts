/** What games' layouts are made of. A layout places the piles in a box of any size. */

export interface Spot {
  x: number;
  y: number;
  /** A column fans out downward, this far at most. Other piles are stacks. */
  room?: number;
  /** A stack lies in tens, each this far from the last. */
  packets?: [number, number];
  /** A stack spreads out this many face-up cards. */
  fan?: { cards: number; step: [number, number] };
  /** The name of its kind stands above it, in the grid's `labelHeight`. */
  labelled?: boolean;
  /** Shows how many times this many cards it holds. */
  counts?: number;
  /** A class of table/cards.css: "solid", "turns-over" or "feeds-below". */
  look?: string;
}

export interface Plan {
  /** Of a card. */
  width: number;
  height: number;
  spots: Record<string, Spot>;
  /** It is the same for a left hand. */
  eitherHand?: boolean;
}

/** For a right hand. */
export type Layout = (width: number, height: number) => Plan;

/** A card's height over its width. Where width is scarce, cards are taller. */
export const SHAPE = 1.42;
const TALL_SHAPE = 1.56;
const MARGIN = 4;
const LABEL_HEIGHT = 15;
/** Beside narrower cards, in pixels, a label would not fit. */
const LABELLED_WIDTH = 34;

/** Whether a box needs all its height for the columns, as on a phone held sideways. */
export const isShallow = (width: number, height: number) => height < 420 && width > height * 1.5;

export const row = <T>(names: string[], valueAt: (index: number) => T): Record<string, T> =>
  Object.fromEntries(names.map((name, index) => [name, valueAt(index)]));

/** The largest cards that fit `across` by `down` to the box, and where the nth of them lies. */
export function grid(boxWidth: number, boxHeight: number, across: number, down: number) {
  const pitch = Math.max(8, Math.min((boxWidth - MARGIN) / across, (boxHeight / down / SHAPE) * 1.1));
  const width = Math.round(pitch * (pitch < 50 ? 0.95 : 0.9));
  const height = Math.round(width * (boxHeight > 9 * pitch ? TALL_SHAPE : SHAPE));
  const gap = Math.max(MARGIN, pitch - width);
  const left = (boxWidth - across * pitch + pitch - width) / 2;
  return {
    size: { width, height },
    labelHeight: width < LABELLED_WIDTH ? 0 : LABEL_HEIGHT,
    x: (column: number) => Math.round(left + column * pitch),
    y: (line: number) => Math.round(gap + line * (height + gap)),
    column: (x: number, y: number): Spot => ({ x, y, room: boxHeight - y - MARGIN }),
  };
}

/** For a left hand the stock changes sides, while the columns still count from the left. */
export const leftHanded =
  (layout: Layout): Layout =>
  (boxWidth, boxHeight) => {
    const plan = layout(boxWidth, boxHeight);
    if (plan.eitherHand) return plan;
    const mirror = (x: number) => boxWidth - plan.width - x;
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
