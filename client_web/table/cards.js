/** Cards, piles and moves as the protocol writes them. */

/**
 * A pile other than a column may also hold `under`: its `down` cards, as far as this player has seen them.
 * @typedef {import("../protocol.js").Pile & {under?: string[]}} Pile
 * @typedef {Record<string, Pile>} Piles
 * @typedef {{source: string, target: string, count: number}} CardMove
 */

export const RANKS = "A23456789TJQK";

/** Stands for a card that this player has not seen, such as one that a move has just turned. */
export const UNSEEN = "?";

/** From 1 for an ace to 13. NaN for an unseen or missing card, so that it fits nowhere. */
export const rankOf = (card = UNSEEN) => RANKS.indexOf(card[0]) + 1 || Number.NaN;

/** @param {string} card */
export const isRed = (card) => "HD".includes(card[1]);

/** @param {Pile} pile */
export const topOf = (pile) => pile.up[pile.up.length - 1];

/** @param {Pile} pile */
export const sizeOf = (pile) => pile.down + pile.up.length;

/** All of a pile's cards, bottom first. @type {(pile: Pile) => string[]} */
export const cardsOf = ({ down, up, under }) => [...(under ?? Array(down).fill(UNSEEN)), ...up];

/** "t", "f", "r", "stock" or "waste". */
export const kindOf = (/** @type {string} */ name) => name.replace(/\d+/, "");

/** @type {(kind: string, count: number) => string[]} */
export const numbered = (kind, count) => Array.from({ length: count }, (_, index) => kind + (index + 1));

/** @param {Piles} piles */
export const hasUnseen = (piles) => Object.values(piles).some((pile) => pile.up.includes(UNSEEN));

/** @type {(text: string) => CardMove} */
export function parseMove(text) {
  const [source, target, count] = text.split(/[-x]/);
  return { source, target, count: Number(count ?? 1) };
}

/** @param {CardMove} move */
export const moveText = ({ source, target, count }) => `${source}-${target}${count > 1 ? `x${count}` : ""}`;
