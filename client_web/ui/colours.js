/** Players' colours. They follow from ids alone, so every device shows the same ones. */

const COLOURS = 12;
const STEP = 360 / COLOURS;
/** Coprime with the number of colours: a search visits them all, and looks far away first. */
const STRIDE = 5;

/** The colours of the group on show. @type {Map<string, number>} */
let given = new Map();

/** @param {string} player */
const preferred = (player) =>
  [...player].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0) % COLOURS;

/**
 * Gives different colours to the members of one group. Of two who would clash, the earlier keeps theirs.
 * @param {string[]} players In an order that all devices agree on.
 */
export function shareColours(players) {
  const taken = new Set();
  given = new Map();
  for (const player of players) {
    if (taken.size === COLOURS) taken.clear();
    let colour = preferred(player);
    while (taken.has(colour)) colour = (colour + STRIDE) % COLOURS;
    taken.add(colour);
    given.set(player, colour);
  }
}

/** @param {string} player */
export const hue = (player) => (given.get(player) ?? preferred(player)) * STEP;
