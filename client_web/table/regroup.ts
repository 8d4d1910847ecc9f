/**
 * Works out which card went where between two tables. It needs no move, so a deal, an undo,
 * a refusal and a jump in a replay all animate in the same way.
 */

import { rankOf } from "../games/cards";
import type { Sprite } from "./sprite";

const GAP_MS = 28;
const LONGEST_DEAL_MS = 650;
const HOMEWARD = { gapMs: 90, longestMs: 1100 };

/** Changes each pile's `sprites` to be one for each of its `faces` (null where face down). */
export function regroup(piles: { sprites: Sprite[]; faces: (string | null)[] }[], create: () => Sprite) {
  const loose = piles.flatMap(({ sprites, faces }) => {
    const firstOther = sprites.findIndex(({ face }, at) => face && faces[at] && face !== faces[at]);
    return sprites.splice(firstOther < 0 ? faces.length : firstOther).reverse();
  });
  const places = piles.flatMap(({ sprites, faces }) =>
    faces.slice(sprites.length).map((face) => ({ sprites, face })),
  );
  const claim = (at: number) => (at < 0 ? undefined : loose.splice(at, 1)[0]);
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
 */
export function departures(piles: { name: string; sprites: Sprite[] }[], arrived: Set<Sprite>) {
  const arriving = (home: boolean) =>
    piles
      .filter(({ name }) => (name[0] === "f") === home)
      .map(({ name, sprites }) => ({ name, sprites: sprites.filter((sprite) => arrived.has(sprite)) }))
      .filter(({ sprites }) => sprites.length);
  const groups = arriving(false);
  const gap = Math.min(GAP_MS, LONGEST_DEAL_MS / (groups.length * (groups.at(-1)?.sprites.length ?? 1)));
  const delays = new Map<Sprite, number>();
  for (const [order, { name, sprites }] of groups.entries()) {
    const dealt = groups.length > 3 && name !== "stock";
    for (const [row, sprite] of sprites.entries())
      delays.set(sprite, dealt ? gap * (row * groups.length + order) : 0);
  }
  const rank = ({ face }: Sprite) => (face ? rankOf(face) : 0);
  const homeward = arriving(true).flatMap(({ sprites }) => sprites);
  const step = Math.min(HOMEWARD.gapMs, HOMEWARD.longestMs / homeward.length);
  for (const [order, sprite] of homeward.sort((a, b) => rank(a) - rank(b)).entries())
    delays.set(sprite, order * step + (groups.length ? HOMEWARD.gapMs : 0));
  return delays;
}
