/** Cards, piles and moves as the protocol writes them. */

/**
 * A pile may also hold `under`: the cards beneath its top one that this player has seen.
 * @typedef {import("../protocol.js").Pile & {under?: string[]}} Pile
 * @typedef {Record<string, Pile>} Piles
 * @typedef {{source: string, target: string, count: number}} CardMove
 */

/** Stands in `up` for a card that a move has turned, until the server says which it is. */
export const UNSEEN = "?";

/** From 1 for an ace to 13. NaN for an unseen or missing card, so that it fits nowhere. */
export const rankOf = (card = UNSEEN) => "A23456789TJQK".indexOf(card[0]) + 1 || Number.NaN;

/** @param {string} card */
export const isRed = (card) => "HD".includes(card[1]);

/** @param {Pile} pile */
export const topOf = (pile) => pile.up[pile.up.length - 1];

/** @param {Pile} pile */
export const sizeOf = (pile) => pile.down + pile.up.length;

/** "t", "f", "r", "stock" or "waste". */
export const kindOf = (/** @type {string} */ name) => name.replace(/\d+/, "");

/** @param {Piles} piles */
export const columnsOf = (piles) => Object.keys(piles).filter((name) => name[0] === "t");

/** @param {Piles} piles */
export const hasUnseen = (piles) => Object.values(piles).some((pile) => pile.up.includes(UNSEEN));

/** The games that share rules and a layout: "spider" or "shady-lanes". */
export const familyOf = (/** @type {string} */ game) => game.replace(/\d$/, "");

/** @type {(text: string) => CardMove} */
export function parseMove(text) {
  const [source, target, count] = text.split(/[-x]/);
  return { source, target, count: Number(count ?? 1) };
}

/** @param {CardMove} move */
export const moveText = ({ source, target, count }) => `${source}-${target}${count > 1 ? `x${count}` : ""}`;
