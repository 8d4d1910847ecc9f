/** Where each card lies within its pile. */
import type { Plan, Spot } from "../games/layout";

export type Box = { x: number; y: number; width: number; height: number };

/** With less than this much of each card showing, in pixels, a column goes two abreast if it can. */
const LEAST_STEP = 11;
/** Where there is room, this much of each card shows, so that a finger can pick it. */
const FINGER_STEP = 32;
const LEAST_HALF_WIDTH = 18;

/** The height of a card's rank and suit: most of the width on a phone, less on a large card. */
export const indexHeight = (width: number, largePrint = false) =>
  Math.min(width * (largePrint ? 0.44 : 0.41), 10 + width * (largePrint ? 0.24 : 0.115));

/** Returns: A box for each card, and the `indexHeight` that shows in all. */
export function spread(
  { width, height }: Plan,
  fullIndex: number,
  { x, y, room, packets = [0, 0], fan }: Spot,
  down: number,
  up: number,
): { boxes: Box[]; index: number } {
  const cards = [...Array(down + up).keys()];
  if (!room) {
    const [across, along] = fan?.step ?? packets;
    const boxes = cards.map((card) => {
      const steps = fan ? Math.max(0, card - down) : Math.floor(card / 10);
      return { x: x + Math.round(steps * across), y: y + Math.round(steps * along), width, height };
    });
    // A card that is fanned sideways must show its suit too.
    return { boxes, index: fan && fan.cards > 1 && across ? Math.min(fullIndex, across / 2.25) : fullIndex };
  }

  // A long column gives up, in turn: the face-down cards' edges, the air around each rank,
  // the foot of its last card, and the size of the ranks.
  const gaps = Math.max(1, up - 1);
  const spare = room - height - gaps * fullIndex * 1.5;
  const downStep = Math.max(2, Math.min(fullIndex * 0.55, spare / (down || 1)));
  const left = room - down * downStep;
  const tight = Math.min(fullIndex * 1.35, (left - fullIndex * 1.5) / gaps);
  const widest = Math.max(fullIndex * 1.6, Math.min(height * 0.42, FINGER_STEP));
  const roomy = Math.max(tight, Math.min(widest, (left - height) / gaps));
  const abreast = roomy < LEAST_STEP && up > 12 && width >= 2 * LEAST_HALF_WIDTH;
  const step = abreast ? (left - fullIndex * 1.2) / up : roomy;

  const boxes = cards.map((card) => {
    const place = Math.max(0, card - down);
    const last = place === up - 1;
    const half = abreast && card >= down && !last;
    const top = Math.min(card, down) * downStep + (place + Number(abreast && last)) * step;
    return {
      x: x + (half && place % 2 ? width / 2 : 0),
      y: y + Math.round(top),
      width: half ? width / 2 : width,
      height: Math.min(height, Math.floor(room - top)),
    };
  });
  const index = abreast ? Math.min(step * 1.45, width * 0.21) : step * 0.76;
  return { boxes, index: Math.min(fullIndex, index) };
}
