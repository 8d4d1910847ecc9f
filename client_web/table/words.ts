/** Cards, piles and moves in the player's language. */
import { isRed, kindOf, type Pile, type Piles, parseMove, sizeOf, topOf, UNSEEN } from "../games/cards";
import type { Game } from "../games/game";
import { hasText, refusalText, t, tDynamic } from "../text/text";
import type { Refused } from "./source";

/** As `t`, but a game's own wording comes before the table's. */
export const gameText = ({ family }: Game, key: string, params?: Record<string, string | number>): string =>
  tDynamic(hasText(`${family}.${key}`) ? `${family}.${key}` : key, params);

export function describeRefusal({ family, rules }: Game, refusal: Refused, piles: Piles, move = "") {
  const key = `${family}.reason.${refusal.reason}`;
  return hasText(key)
    ? tDynamic(key, { count: rules.longestRun?.(piles, parseMove(move).target) ?? 0 })
    : refusalText(refusal);
}

export const cardName = (card = UNSEEN) =>
  card === UNSEEN
    ? t("card.unseen")
    : t("card.name", { rank: tDynamic(`rank.${card[0]}`), suit: tDynamic(`suit.${card[1]}`) });

/** What a pile's sign asks for: a rank, one card, or a rank in one colour. */
export function signName(sign: string) {
  const rank = tDynamic(`rank.${sign[0]}`);
  if (sign.length > 2) return t(isRed(sign) ? "card.red" : "card.black", { rank });
  return sign.length > 1 ? cardName(sign) : rank;
}

export const pileName = (game: Game, name: string): string =>
  gameText(game, `pile.${kindOf(name)}`, { number: name.slice(1) });

/** A pile's top `count` cards. */
export function runName({ up }: Pile, count: number) {
  const card = cardName(up.at(-count));
  return count > 1 ? t("card.run", { card, count: count - 1 }) : card;
}

/** The top card comes first, since that is what a listener is looking for. */
export function describePile(game: Game, name: string, pile: Pile, perDeal: number = 1): string {
  const parts = pile.up.map((card) => cardName(card)).reverse();
  if (!sizeOf(pile)) parts.push(t("pile.empty"));
  else if (perDeal > 1) parts.push(gameText(game, "pile.deals", { count: pile.down / perDeal }));
  else if (pile.down && name[0] === "t") parts.push(t("pile.down", { count: pile.down }));
  else if (pile.down) parts.push(t("pile.cards", { count: sizeOf(pile) }));
  const sign = game.sign?.(name, pile);
  if (sign) parts.push(t("pile.takes", { card: signName(sign) }));
  return `${pileName(game, name)}: ${parts.join(", ")}`;
}

export function describeMove(game: Game, piles: Piles, move: string): string {
  const { source, target, count } = parseMove(move);
  if (!target) return tDynamic(`move.${move}`);
  return t("move.cards", {
    cards: runName(piles[source], count),
    from: pileName(game, source),
    to: pileName(game, target),
  });
}

/** Whether a whole suit has gone to a foundation at once. */
export const completesRun = (before: Piles, after: Piles) =>
  Object.keys(after).some((name) => name[0] === "f" && sizeOf(after[name]) - sizeOf(before[name]) === 13);

/** A move that has been played, and the cards that it brought to the top. */
export function describeOutcome(game: Game, move: string, before: Piles, after: Piles): string {
  const { target } = parseMove(move);
  const top = (pile: Pile) => (sizeOf(pile) ? cardName(topOf(pile)) : t("pile.empty"));
  const tops = Object.keys(after)
    .filter((name) => name !== "stock" && name !== target && `${after[name].up}` !== `${before[name].up}`)
    .map((name) => `${pileName(game, name)}: ${top(after[name])}`);
  const completed = completesRun(before, after) ? [t("move.run")] : [];
  return [describeMove(game, before, move), ...completed, ...tops].join(". ");
}
