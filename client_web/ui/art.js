import { svg } from "../dom.js";
import { emblemOf } from "../games.js";

/** Small pictures of cards for the menus, which load without the table. */

/** @type {Record<string, string>} */
const SUITS = {
  S: "M5 0c2 2.5 5 4 5 6.2a2.3 2.3 0 01-4.4 1L6.6 10H3.4l1-2.8A2.3 2.3 0 010 6.2C0 4 3 2.5 5 0",
  H: "M5 10C3 7.5 0 5.5 0 3a2.6 2.6 0 015-1 2.6 2.6 0 015 1c0 2.5-3 4.5-5 7",
  D: "M5 0l4 5-4 5-4-5",
  C: "M5 0a2.3 2.3 0 012 3.5 2.4 2.4 0 11-1.4 3.7l1 2.8H3.4l1-2.8A2.4 2.4 0 113 3.5 2.3 2.3 0 015 0",
};

/**
 * A hand of cards, fanned out.
 * @param {string[]} cards
 */
export function fan(cards) {
  const faces = cards.map(([rank, suit], index) =>
    svg(
      "g",
      { class: `suit-${suit}`, transform: `rotate(${(index - (cards.length - 1) / 2) * 13} 0 75)` },
      svg("rect", { x: -18, width: 36, height: 50, rx: 4 }),
      svg("text", { x: -11, y: 11 }, rank),
      svg("path", { d: SUITS[suit], transform: "translate(-14.5 13.5) scale(.7)" }),
      svg("path", { d: SUITS[suit], transform: "translate(-6 23) scale(2)" }),
    ),
  );
  return svg("svg", { class: "fan", viewBox: "-46 -3 92 62", "aria-hidden": true }, faces);
}

/** @param {string} game */
export const emblem = (game) => fan(emblemOf(game));
