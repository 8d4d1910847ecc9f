/**
 * What a game must declare. `games/FAMILY/index.ts` exports, by default, a function from a game's id to
 * a `Game`. Its text is in `games/FAMILY/text/`. A game's code is pure: it touches no page.
 */
import type { CardMove, Pile, Piles } from "./cards";
import { familyOf } from "./catalogue";

import type { Layout } from "./layout";

/** The same rules as the server's. A refusal is the reason that the server would give, or null. */
export interface Rules {
  /** The deck has an ace to a king for each of these letters. */
  suits: string;
  startScore: number;
  /** The dealing order of a seed that names a classic deal, in place of the shuffle. */
  numberedDeal?: (seed: string) => string[] | undefined;
  /** The first position, from the shuffled cards. */
  layOut: (cards: string[]) => Piles;
  /** How many top cards can be picked up. */
  loose: (piles: Piles, name: string) => number;
  /** Between two different piles. */
  refuseMove: (piles: Piles, move: CardMove) => string | null;
  refuseDeal: (piles: Piles) => string | null;
  deal?: (piles: Piles) => void;
  /** What `run_too_long` measures against. */
  longestRun?: (piles: Piles, target: string) => number;
  /** Does what follows every move for free. */
  settle: (piles: Piles) => void;
}

export interface Declaration {
  rules: Rules;
  /** Names the piles, in the arrow keys' order. */
  layout: Layout;
  /** A tap makes the legal move that is worth most, and none that is worth 0. */
  worth: (piles: Piles, move: CardMove) => number;
  /** As `worth`, but 0 for a move that only shuttles cards between two places as good as each other. */
  gain: (piles: Piles, move: CardMove) => number;
  /** The pile that is meant when cards are put down on `target`. */
  aim?: (piles: Piles, source: string, target: string) => string;
  /** What a pile shows that it takes next: a rank, then any suits, as in "K" or "2HD". */
  sign?: (name: string, pile: Pile) => string | undefined;
  /** All of a pile's cards, where the rules give them away. With it, each card flies to its own pile. */
  cardsIn?: (name: string, pile: Pile) => string[] | undefined;
  /** The rest of a game that needs no more thought. */
  finish?: (piles: Piles) => string[] | null;
  /** Offers to deal until a card can be played. */
  searches?: boolean;
  keys: KeyRow[];
  lesson: Lesson;
}

/** One key for each of the piles. */
type KeyRow = [meaning: string, keys: string, piles: string[]];
/**
 * Piles and their cards, bottom first: "#" is a face-down card, a star marks a card in hand, and a last
 * "yes" or "no" says whether the move is allowed.
 */
export type Picture = Record<string, string>;

/** The names of its rules and tips are keys of the game's text. */
export interface Lesson {
  /** A row of cards. */
  goal: string;
  rules: Record<string, Picture>;
  tips: string[];
  /** A move to try, at the start of this deal. */
  first: { seed: string; move: string };
}

export type Game = Declaration & { id: string; family: string };

export async function loadGame(id: string): Promise<Game> {
  const family = familyOf(id).id;
  const { default: declare } = await import(`./${family}/index`);
  return { ...declare(id), id, family };
}
