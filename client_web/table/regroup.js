/**
 * Works out which card went where between two tables. It needs no move, so a deal, an undo,
 * a refusal and a jump in a replay all animate in the same way.
 */
import { rankOf } from "./cards.js";

/** @typedef {import("./sprite.js").Sprite} Sprite */

const GAP_MS = 28;
const LONGEST_DEAL_MS = 650;
const HOMEWARD = { gapMs: 90, longestMs: 1100 };

/**
 * Changes each pile's `sprites` to be one for each of its `faces` (null where face down).
 * @param {{sprites: Sprite[], faces: (string | null)[]}[]} piles
 * @param {() => Sprite} create
 * @returns {{arrived: Set<Sprite>, gone: Sprite[]}}
 */
export function regroup(piles, create) {
  const loose = piles.flatMap(({ sprites, faces }) => {
    const firstOther = sprites.findIndex(({ face }, at) => face && faces[at] && face !== faces[at]);
    return sprites.splice(firstOther < 0 ? faces.length : firstOther).reverse();
  });
  const places = piles.flatMap(({ sprites, faces }) =>
    faces.slice(sprites.length).map((face) => ({ sprites, face })),
  );
  const claim = (/** @type {number} */ at) => (at < 0 ? undefined : loose.splice(at, 1)[0]);
  const sameFaces = places.map(
    ({ face }) => face && claim(loose.findIndex((sprite) => sprite.face === face)),
  );
  const arrived = places.map(({ sprites }, at) => {
    const sprite = sameFaces[at] || loose.shift() || create();
    sprites.push(sprite);
    return sprite;
  });
  return { arrived: new Set(arrived), gone: loose };
}

/**
 * When each arriving card sets off. A run that is moved stays together. Cards bound for many columns go
 * round them row by row, as a dealer's would. Cards go home one by one, lowest first, after the others.
 * @type {(piles: {name: string, sprites: Sprite[]}[], arrived: Set<Sprite>) => Map<Sprite, number>}
 */
export function departures(piles, arrived) {
  const arriving = (/** @type {boolean} */ home) =>
    piles
      .filter(({ name }) => (name[0] === "f") === home)
      .map(({ name, sprites }) => ({ name, sprites: sprites.filter((sprite) => arrived.has(sprite)) }))
      .filter(({ sprites }) => sprites.length);
  const groups = arriving(false);
  const gap = Math.min(GAP_MS, LONGEST_DEAL_MS / (groups.length * (groups.at(-1)?.sprites.length ?? 1)));
  /** @type {Map<Sprite, number>} */
  const delays = new Map();
  for (const [order, { name, sprites }] of groups.entries()) {
    const dealt = groups.length > 3 && name !== "stock";
    for (const [row, sprite] of sprites.entries())
      delays.set(sprite, dealt ? gap * (row * groups.length + order) : 0);
  }
  const rank = (/** @type {Sprite} */ { face }) => (face ? rankOf(face) : 0);
  const homeward = arriving(true).flatMap(({ sprites }) => sprites);
  const step = Math.min(HOMEWARD.gapMs, HOMEWARD.longestMs / homeward.length);
  for (const [order, sprite] of homeward.sort((a, b) => rank(a) - rank(b)).entries())
    delays.set(sprite, order * step + (groups.length ? HOMEWARD.gapMs : 0));
  return delays;
}
