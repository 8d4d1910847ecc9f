/** The faces of the cards. Ranks are drawn, not set in a font, so they fill the same box everywhere. */

import { rankOf } from "../games/cards";
import { svg } from "../lib/dom";

/** Strokes, 14 high, from the ace up. */
export const RANKS = [
  "M1 13 5.2 1l4.2 12M2.5 9.5h5.4",
  "M1.5 4C1.7 0 8.5 0 8.5 4.2 8.5 7 3 10 1.5 13h7.3",
  "M1.7 2.8C3.3.2 8.2.6 8.2 3.9 8.2 6 6.2 6.7 4.4 6.7 7 6.7 8.7 7.6 8.7 9.8c0 3.8-5.9 4.1-7.4 1.2",
  "M7.2 13V1L1 9.7h8.4",
  "M8.2 1H2.5L2 6.4c2.5-1.8 6.7-1 6.7 2.8 0 4.4-5.7 4.8-7.3 2",
  "M7.7 1.6C4 0 1.3 2.6 1.3 9.3a3.7 3.7 0 1 0 0-.1",
  "M1.3 1h7.4L3.8 13",
  "M5 6.5a3.1 2.75 0 1 0-.1 0 3.7 3.25 0 1 0 .2 0",
  "M2.3 12.4C6 14 8.7 11.4 8.7 4.7a3.7 3.7 0 1 0 0 .1",
  "M.9 2.5 2.7 1v12M6.5 4a3 3 0 0 1 6 0v6a3 3 0 0 1-6 0z",
  "M4.5 1H8v8.6c0 4.4-6.2 4.4-6.5.6",
  "M5.4 1C-.3 1-.3 13 5.4 13S11.1 1 5.4 1M6 9.4l4 3.8",
  "M1.7 1v12M8.6 1 1.9 8.2M4.4 6 9 13",
];

/** Shapes, 20 across, around their centre. */
export const SUITS: Record<string, string> = {
  S: "M0-10C3-6 9-3 9 2a4.3 4.3 0 0 1-7.9 2.3Q1.4 8 3.8 10h-7.6Q-1.4 8-1.1 4.3A4.3 4.3 0 0 1-9 2C-9-3-3-6 0-10",
  H: "M0 9.7C-3 5.5-9.5 1.5-9.5-4A4.9 4.9 0 0 1 0-5.5 4.9 4.9 0 0 1 9.5-4C9.5 1.5 3 5.5 0 9.7",
  D: "M0-10Q3.5-4.5 8 0 3.5 4.5 0 10-3.5 4.5-8 0-3.5-4.5 0-10",
  C: "M-2.2-1.7a4.4 4.4 0 1 1 4.4 0A4.4 4.4 0 1 1 .9 3.4Q1.2 8 3.8 10h-7.6Q-1.2 8-.9 3.4a4.4 4.4 0 1 1-1.3-5.1",
};

/** For each rank from 2 to 10, the heights of its pairs of pips and of its middle ones, from -3 to 3. */
const PIPS = [
  [[], [-2.4, 2.4]],
  [[], [-3, 0, 3]],
  [[-2.4, 2.4], []],
  [[-2.8, 2.8], [0]],
  [[-3, 0, 3], []],
  [[-3, 0, 3], [-1.5]],
  [
    [-3, 0, 3],
    [-1.5, 1.5],
  ],
  [[-3, -1, 1, 3], [0]],
  [
    [-3, -1, 1, 3],
    [-2, 2],
  ],
];

const ROBE = ["suit", "M4 64c0-13 9-17 19-19h14c10 2 19 6 19 19z"];
const HEAD = ["skin", "M26 38h8v8l-4 4-4-4zM20.5 20h19v11c0 14-19 14-19 0z"];
const FEATURES = ["line", "M23.8 28.5q2 1.6 4 0m4.4 0q2 1.6 4 0M30 30l-1 3.5h1.6"];

/** The jack, queen and king, as layers of [paint, shape]. */
export const COURTS = [
  [
    ["auburn", "M19 19h22q5 12 3 19-14 5-28 0-2-7 3-19"],
    ROBE,
    ["gold", "M11 51l5-3 24 16H29z"],
    HEAD,
    ["white", "M24 42l6 7-8 4-4-7zm12 0-6 7 8 4 4-7z"],
    ["gold", "M35 15Q39 2 55 3q-2 12-20 12"],
    ["suit", "M19 22C7 16 20 7 32 9s14 8 9 13z"],
    ["gold", "M18.5 20h23v3.5h-23z"],
    FEATURES,
    ["line", "M27.5 37q3 1.6 5.5-.5"],
  ],
  [
    ["auburn", "M30 14c-17 0-12 17-17 26-2 6 2 10 7 11h20c5-1 9-5 7-11-5-9 0-26-17-26"],
    ROBE,
    ["gold", "M16 47l7-2h14l7 2Q41 60 30 62 19 60 16 47"],
    ["skin", "M21 45.5 26 44h8l5 1.5Q37 56 30 57q-7-1-9-11.5"],
    HEAD,
    ["auburn", "M19 30V18h22v12q-8-2-11-9-3 7-11 9"],
    ["gold", "M20 19 16 8l8 5 6-10 6 10 8-5-4 11q-10-3-20 0"],
    ["suit", "M30 9.5l2 3-2 3-2-3zm0 39 2.2 3-2.2 3-2.2-3z"],
    FEATURES,
    ["lips", "M27 36.5q3-1.4 6 0-3 3.4-6 0"],
  ],
  [
    ["silver", "M19 19h22q6 13 4 22H15q-2-9 4-22"],
    ROBE,
    ["white", "M11 50q5-5 13-6h12q8 1 13 6L36 64H24z"],
    ["gold", "M24 50h12l-2 14h-8z"],
    HEAD,
    ["silver", "M20.5 30q2 6 5 5 3-2 4.5-.5 1.5-1.5 4.5.5 3 1 5-5Q42 47 30 55q-12-8-9.5-25"],
    ["gold", "M18.5 22 15 6l8 7 7-11 7 11 8-7-3.5 16z"],
    ["suit", "M18 19h24l-.7 3.5H18.7zM30 9.5l2.2 3.3-2.2 3.2-2.2-3.2z"],
    FEATURES,
    ["line", "M27.5 38.5h5M19 50v2m3 3v2m19-7v2m-3 3v2"],
  ],
];

const pip = (suit: string, x: number, y: number, scale: number): SVGElement =>
  svg("path", { d: SUITS[suit], transform: `translate(${x} ${y})scale(${scale})` });

/** A card with room for its pips, a small one with one big pip, or large print, which repeats the rank. */
export type Detail = "pips" | "small" | "print";

function picture(rank: number, suit: string, detail: Detail): SVGElement[] {
  if (detail === "print") {
    const transform = `translate(${rank === 10 ? 4 : 11} 4)scale(3.8)`;
    return [svg("path", { class: "rank", d: RANKS[rank - 1], transform })];
  }
  if (rank > 10) {
    const layers = [["arch", "M2 64V28a28 28 0 0 1 56 0v36z"], ...COURTS[rank - 11]];
    return layers.map(([paint, d]) => svg("path", { class: paint, d }));
  }
  if (rank === 1 || detail === "small") return [pip(suit, 30, 30, detail === "pips" ? 2.1 : 2.5)];
  const [pairs, middles] = PIPS[rank - 2];
  const at = (x: number) => (y: number) => pip(suit, x, 30 + y * 7.7, rank > 8 ? 0.68 : 0.78);
  return [...pairs.map(at(13)), ...pairs.map(at(47)), ...middles.map(at(30))];
}

/** What a pile takes next: a rank, and beside it any suits. */
export function drawSign(sign: string) {
  const suits = [...sign.slice(1)];
  const start = rankOf(sign) === 10 ? 15 : 12;
  return svg(
    "svg",
    { viewBox: `0 0 ${start - 1.5 + suits.length * 13} 14` },
    svg("path", { class: "rank", d: RANKS[rankOf(sign) - 1] }),
    suits.map((suit, at) => pip(suit, start + 5.5 + at * 13, 7, 0.62)),
  );
}

const drawn = new Map<string, SVGElement[]>();

export function drawFace(card: string, detail: Detail) {
  const rank = rankOf(card);
  const parts = drawn.get(card + detail) ?? [
    svg(
      "svg",
      { class: "index", viewBox: "0 0 29 14" },
      svg("path", { class: "rank", d: RANKS[rank - 1] }),
      pip(card[1], detail === "pips" && rank !== 10 ? 19.5 : 22, 7, 0.68),
    ),
    svg("svg", { class: "picture", viewBox: "0 0 60 64" }, picture(rank, card[1], detail)),
  ];
  drawn.set(card + detail, parts);
  return parts.map((part) => part.cloneNode(true));
}
