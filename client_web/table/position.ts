/** A position on the table, with the way back from it. */
import { cardsOf, type Piles, sizeOf, UNSEEN } from "../games/cards";
import type { Rules } from "../games/game";
import { predict, refusalOf } from "../games/moves";
import { afterMove, type History } from "./history";

export interface Position {
  piles: Piles;
  history: History;
  /** Where an undo leads, if this page saw it. */
  before?: Position;
  /** It follows an undo that could not be predicted, so `piles` is stale. */
  blind?: boolean;
}

export function advance(rules: Rules, position: Position, move: string): Position {
  const { piles, before } = position;
  const history = afterMove(position.history, move);
  const blind = { piles, history, blind: true };
  if (move === "undo")
    return before ? { ...before, piles: withCardsSeen(rules, before, position), history } : blind;
  // Only a move that was saved before a reload can fail to fit here. The server will judge it.
  if (position.blind || refusalOf(rules, piles, move)) return blind;
  return { piles: predict(rules, piles, move), history, before: position };
}

/** The piles before a move, keeping the cards seen since, so that turning one again needs no server. */
function withCardsSeen(rules: Rules, { piles }: Position, after: Position): Piles {
  const move = after.history.line.at(-1);
  if (!move) return piles;
  const withUnder = (card: (label: string) => string): Piles =>
    Object.fromEntries(
      Object.entries(piles).map(([name, pile]) => {
        const under = cardsOf(pile).slice(0, pile.down);
        return [
          name,
          { ...pile, under: under.map((old, at) => (old === UNSEEN ? card(`?${name}.${at}`) : old)) },
        ];
      }),
    );
  // Each unknown card gets a label, and the move is played again to see where the labels go.
  const labelled = predict(
    rules,
    withUnder((label) => label),
    move,
  );
  const seen = new Map(
    Object.entries(labelled)
      .filter(([name, pile]) => sizeOf(pile) === sizeOf(after.piles[name]))
      .flatMap(([name, pile]) => {
        const real = cardsOf(after.piles[name]);
        return cardsOf(pile).map((label, at) => [label, real[at]] as const);
      }),
  );
  return withUnder((label) => seen.get(label) ?? UNSEEN);
}

/** The server's piles, with what the prediction knows and the server does not repeat. */
export function settled({ piles: expected, history, before, blind }: Position, piles: Piles): Position {
  const known = Object.entries(piles).map(([name, { down, up }]) => {
    const under = blind ? undefined : expected[name].under;
    return [name, under?.length === down ? { down, up, under } : { down, up }];
  });
  return { piles: Object.fromEntries(known), history, before };
}

/** Whether the server's piles are the predicted ones, apart from cards that had yet to be seen. */
export const agrees = (expected: Position, piles: Piles) =>
  expected.blind ||
  Object.entries(expected.piles).every(
    ([name, { down, up }]) =>
      down === piles[name].down &&
      up.length === piles[name].up.length &&
      up.every((card, at) => card === UNSEEN || card === piles[name].up[at]),
  );

/** The positions that undos lead to, nearest first. */
export function earlierPositions({ before }: Position, most: number): Position[] {
  const earlier = [];
  for (let at = before; at && earlier.length < most; at = at.before) earlier.push(at);
  return earlier;
}
