/** Cards, piles and moves in the player's language. */
import { t } from "../text/text.js";
import { familyOf, kindOf, parseMove, sizeOf, topOf, UNSEEN } from "./cards.js";

/** @typedef {import("./cards.js").Piles} Piles */

export const cardName = (card = UNSEEN) =>
  card === UNSEEN
    ? t("card.unseen")
    : t("card.name", { rank: t(`rank.${card[0]}`), suit: t(`suit.${card[1]}`) });

/** @param {string} name */
export const pileName = (name) => t(`pile.${kindOf(name)}`, { number: name.slice(1) });

/** A pile's top `count` cards. */
export function runName(/** @type {import("./cards.js").Pile} */ { up }, /** @type {number} */ count) {
  const card = cardName(up.at(-count));
  return count > 1 ? t("card.run", { card, count: count - 1 }) : card;
}

/**
 * The top card comes first, since that is what a listener is looking for.
 * @type {(game: string, name: string, pile: import("./cards.js").Pile) => string}
 */
export function describePile(game, name, pile) {
  const parts = pile.up.map((card) => cardName(card)).reverse();
  if (!sizeOf(pile)) parts.push(t("pile.empty"));
  else if (name === "stock" && familyOf(game) === "spider")
    parts.push(t("pile.deals", { count: pile.down / 10 }));
  else if (pile.down)
    parts.push(
      t(name[0] === "t" ? "pile.down" : "pile.cards", { count: name[0] === "t" ? pile.down : sizeOf(pile) }),
    );
  return `${pileName(name)}: ${parts.join(", ")}`;
}

/** @type {(piles: Piles, move: string) => string} */
export function describeMove(piles, move) {
  const { source, target, count } = parseMove(move);
  if (!target) return t(`move.${move}`);
  return t("move.cards", {
    cards: runName(piles[source], count),
    from: pileName(source),
    to: pileName(target),
  });
}

/** How many Spider runs have left the table between two positions. */
export const runsCompleted = (/** @type {Piles} */ before, /** @type {Piles} */ after) =>
  Object.keys(after).filter((name) => name[0] === "f" && sizeOf(after[name]) - sizeOf(before[name]) === 13)
    .length;

/**
 * A move that has been played, and the cards that it brought to the top.
 * @type {(move: string, before: Piles, after: Piles) => string}
 */
export function describeOutcome(move, before, after) {
  const { target } = parseMove(move);
  const tops = Object.keys(after)
    .filter((name) => /^[trw]/.test(name) && name !== target && `${after[name].up}` !== `${before[name].up}`)
    .map(
      (name) => `${pileName(name)}: ${sizeOf(after[name]) ? cardName(topOf(after[name])) : t("pile.empty")}`,
    );
  const completed = runsCompleted(before, after) ? [t("move.run")] : [];
  return [describeMove(before, move), ...completed, ...tops].join(". ");
}
