/** The moves that led to the position on the table, and those that can be redone. */

/** Both lists end with the move nearest to the position. `line` starts late if a game was begun elsewhere. */
export type History = { line: string[]; undone: string[] };

const MOST_MOVES = 1000;

export const NO_HISTORY: History = { line: [], undone: [] };

export function afterMove({ line, undone }: History, move: string): History {
  if (move === "undo")
    return line.length ? { line: line.slice(0, -1), undone: [...undone, ...line.slice(-1)] } : NO_HISTORY;
  return {
    line: [...line.slice(1 - MOST_MOVES), move],
    undone: undone.at(-1) === move ? undone.slice(0, -1) : [],
  };
}

/** How many undos lead to just after the last deal from which a card has been played, or 0. */
export function undosToLastDeal({ line }: History) {
  const played = line.findLastIndex((move) => move !== "deal");
  const deal = played < 0 ? -1 : line.lastIndexOf("deal", played);
  return deal < 0 ? 0 : line.length - 1 - deal;
}
