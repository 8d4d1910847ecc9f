/** Players' colours. They follow from ids alone, so every device shows the same ones. */

const COLOURS = 12;
const STEP = 360 / COLOURS;
/** Coprime with the number of colours: a search visits them all, and looks far away first. */
const STRIDE = 5;

/** The colours of the group on show. */
let given = new Map<string, number>();

const preferred = (player: string) =>
  [...player].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0) % COLOURS;

/** Gives different colours to the members of one group. Of two who would clash, the earlier keeps theirs. */
export function shareColours(players: string[]) {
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

export const hue = (player: string) => (given.get(player) ?? preferred(player)) * STEP;
