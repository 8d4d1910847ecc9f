/**
 * Works out which card went where between two tables. It needs no move, so a deal, an undo,
 * a refusal and a jump in a replay all animate in the same way.
 */

/** @typedef {import("./sprite.js").Sprite} Sprite */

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
