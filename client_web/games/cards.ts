/** Cards, piles and moves as the protocol writes them. */

export interface Pile {
  down: number;
  up: string[];
  /** Its `down` cards, as far as the page knows them. They are never drawn. */
  under?: string[];
}
export type Piles = Record<string, Pile>;
export type CardMove = { source: string; target: string; count: number };

export const RANKS = "A23456789TJQK";

/** Stands for a card that this player has not seen, such as one that a move has just turned. */
export const UNSEEN = "?";

/** From 1 for an ace to 13. NaN for an unseen or missing card, so that it fits nowhere. */
export const rankOf = (card = UNSEEN) => RANKS.indexOf(card[0]) + 1 || Number.NaN;

export const isRed = (card: string) => "HD".includes(card[1]);

export const topOf = (pile: Pile) => pile.up[pile.up.length - 1];

export const sizeOf = (pile: Pile) => pile.down + pile.up.length;

/** All of a pile's cards, bottom first. */
export const cardsOf = ({ down, up, under }: Pile): string[] => [
  ...(under ?? Array(down).fill(UNSEEN)),
  ...up,
];

/** "t", "f", "r", "stock" or "waste". */
export const kindOf = (name: string) => name.replace(/\d+/, "");

export const numbered = (kind: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => kind + (index + 1));

/** How many cards lie face up with a face that has yet to come. */
export const countUnseen = (piles: Piles) =>
  Object.values(piles).reduce((sum, { up }) => sum + up.filter((card) => card === UNSEEN).length, 0);

export function parseMove(text: string): CardMove {
  const [source, target, count] = text.split(/[-x]/);
  return { source, target, count: Number(count ?? 1) };
}

export const moveText = ({ source, target, count }: CardMove) =>
  `${source}-${target}${count > 1 ? `x${count}` : ""}`;
