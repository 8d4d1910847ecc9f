/** From a seed to a deal, exactly as the server does it. */
import { type Piles, RANKS } from "./cards";
import type { Game } from "./game";
import { sha256 } from "./sha256";

/** The deck, sorted by a hash of the seed and each card's place. */
export function shuffle({ id, rules }: Game, seed: string): string[] {
  const deck = [...rules.suits].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
  return deck
    .map((card, place) => ({ card, key: sha256(`samedeal-v1:${id}:${seed}:${place}`) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ card }) => card);
}

/** The first position, with every card known. */
export const deal = (game: Game, seed: string): Piles =>
  game.rules.layOut(game.rules.numberedDeal?.(seed) ?? shuffle(game, seed));
