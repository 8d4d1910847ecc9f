/** Cards, piles and moves in the player's language. */
import { hasText, refusalText, t } from "../text/text.js";
import { isRed, kindOf, parseMove, sizeOf, topOf, UNSEEN } from "./cards.js";

/**
 * @typedef {import("./cards.js").Piles} Piles
 * @typedef {import("./cards.js").Pile} Pile
 * @typedef {import("../games/game.js").Game} Game
 */

/**
 * As `t`, but a game's own wording comes before the table's.
 * @type {(game: Game, key: string, params?: Record<string, string | number>) => string}
 */
export const gameText = ({ family }, key, params) =>
  t(hasText(`${family}.${key}`) ? `${family}.${key}` : key, params);

/** @type {(game: Game, refusal: import("./sync.js").Refusal, piles: Piles, move?: string) => string} */
export function describeRefusal({ family, rules }, refusal, piles, move = "") {
  const key = `${family}.reason.${refusal.reason}`;
  return hasText(key)
    ? t(key, { count: rules.longestRun?.(piles, parseMove(move).target) ?? 0 })
    : refusalText(refusal);
}

export const cardName = (card = UNSEEN) =>
  card === UNSEEN
    ? t("card.unseen")
    : t("card.name", { rank: t(`rank.${card[0]}`), suit: t(`suit.${card[1]}`) });

/** What a pile's sign asks for: a rank, one card, or a rank in one colour. */
export function signName(/** @type {string} */ sign) {
  const rank = t(`rank.${sign[0]}`);
  if (sign.length > 2) return t(isRed(sign) ? "card.red" : "card.black", { rank });
  return sign.length > 1 ? cardName(sign) : rank;
}

/** @type {(game: Game, name: string) => string} */
export const pileName = (game, name) => gameText(game, `pile.${kindOf(name)}`, { number: name.slice(1) });

/** A pile's top `count` cards. */
export function runName(/** @type {Pile} */ { up }, /** @type {number} */ count) {
  const card = cardName(up.at(-count));
  return count > 1 ? t("card.run", { card, count: count - 1 }) : card;
}

/**
 * The top card comes first, since that is what a listener is looking for.
 * @type {(game: Game, name: string, pile: Pile, perDeal?: number) => string}
 */
export function describePile(game, name, pile, perDeal = 1) {
  const parts = pile.up.map((card) => cardName(card)).reverse();
  if (!sizeOf(pile)) parts.push(t("pile.empty"));
  else if (perDeal > 1) parts.push(gameText(game, "pile.deals", { count: pile.down / perDeal }));
  else if (pile.down && name[0] === "t") parts.push(t("pile.down", { count: pile.down }));
  else if (pile.down) parts.push(t("pile.cards", { count: sizeOf(pile) }));
  const sign = game.sign?.(name, pile);
  if (sign) parts.push(t("pile.takes", { card: signName(sign) }));
  return `${pileName(game, name)}: ${parts.join(", ")}`;
}

/** @type {(game: Game, piles: Piles, move: string) => string} */
export function describeMove(game, piles, move) {
  const { source, target, count } = parseMove(move);
  if (!target) return t(`move.${move}`);
  return t("move.cards", {
    cards: runName(piles[source], count),
    from: pileName(game, source),
    to: pileName(game, target),
  });
}

/** Whether a whole suit has gone to a foundation at once. */
export const completesRun = (/** @type {Piles} */ before, /** @type {Piles} */ after) =>
  Object.keys(after).some((name) => name[0] === "f" && sizeOf(after[name]) - sizeOf(before[name]) === 13);

/**
 * A move that has been played, and the cards that it brought to the top.
 * @type {(game: Game, move: string, before: Piles, after: Piles) => string}
 */
export function describeOutcome(game, move, before, after) {
  const { target } = parseMove(move);
  const top = (/** @type {Pile} */ pile) => (sizeOf(pile) ? cardName(topOf(pile)) : t("pile.empty"));
  const tops = Object.keys(after)
    .filter((name) => name !== "stock" && name !== target && `${after[name].up}` !== `${before[name].up}`)
    .map((name) => `${pileName(game, name)}: ${top(after[name])}`);
  const completed = completesRun(before, after) ? [t("move.run")] : [];
  return [describeMove(game, before, move), ...completed, ...tops].join(". ");
}
