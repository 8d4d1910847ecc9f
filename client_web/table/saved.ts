/** What the page keeps of its last few seats on the server, so that a reload loses nothing, signal or not. */
import type { Piles } from "../games/cards";
import type { TableFrame } from "../generated/protocol";
import { recall, remember } from "../lib/storage";
import { type History, NO_HISTORY } from "./history";
import { earlierPositions, type Position } from "./position";

const MOST_GAMES = 4;
const MOST_STEPS_BACK = 100;

type Seat = Pick<TableFrame, "room" | "player">;
/** `moves` is the table's count that the history belongs to. */
type SavedHistory = History & { game: string; moves: number };
/** Moves that the server has yet to confirm. The first has this `seq`. */
type Unsent = { seq: number; moves: string[] };

export interface Snapshot {
  /** With the cards that the player has seen beneath each pile's top. */
  table: TableFrame & { piles: Piles };
  /** For each undo in turn, the piles that it changes. */
  back: Piles[];
  /** By the device's clock, which is all that there is with no signal. */
  savedAt: number;
  terms: Terms;
  /** Where the table was shown: at its room's address, or its series'. */
  address?: string;
}

/** What a room means for the table in it. */
export interface Terms {
  /** Extra moves cost the player something. */
  ranked: boolean;
  /** The server stops the clock while the player is away. */
  pauses: boolean;
  /** Time ranks and there is a rival, so a new card shows no sooner for one player than for another. */
  level: boolean;
  undos: boolean;
  hints: boolean;
}

const nameOf = ({ room, player }: Seat) => `${room}.${player}`;
const histories = () => recall<SavedHistory[]>("history") ?? [];

export const savedUnsent = (seat: Seat) => recall<Unsent>(`unsent.${nameOf(seat)}`);

export const saveUnsent = (seat: Seat, seq: number, moves: string[]) =>
  remember(`unsent.${nameOf(seat)}`, moves.length ? { seq, moves } : null);

const savedSnapshot = (seat: Seat) => recall<Snapshot>(`table.${nameOf(seat)}`);

/** The unfinished table that a player last had at this address. */
export const snapshotAt = (address: string, player: string | undefined) =>
  histories()
    .map(({ game }) => recall<Snapshot>(`table.${game}`))
    .find((snapshot) => snapshot?.address === address && snapshot.table.player === player);

export const savedHistory = (seat: Seat, moves: number): History =>
  histories().find((saved) => saved.game === nameOf(seat) && saved.moves === moves) ?? NO_HISTORY;

/** The position that was saved after this many moves. */
export function savedPosition(seat: Seat, moves: number): Position | undefined {
  const snapshot = savedSnapshot(seat);
  if (snapshot?.table.moves !== moves) return;
  const position: Position = { piles: snapshot.table.piles, history: savedHistory(seat, moves) };
  snapshot.back.reduce<Position>((later, changed) => {
    const history = { line: later.history.line.slice(0, -1), undone: [] };
    later.before = { piles: { ...later.piles, ...changed }, history };
    return later.before;
  }, position);
  return position;
}

export function savePosition(table: TableFrame, position: Position, terms: Terms) {
  const game = nameOf(table);
  const { line, undone } = position.history;
  const games = [
    { game, moves: table.moves, line, undone },
    ...histories().filter((old) => old.game !== game),
  ];
  for (const dropped of games.splice(MOST_GAMES)) remember(`table.${dropped.game}`, null);
  remember("history", games);

  const back = earlierPositions(position, MOST_STEPS_BACK).map(({ piles }, at, earlier) => {
    const later = (earlier[at - 1] ?? position).piles;
    const differs = (name: string) =>
      `${piles[name].down}${piles[name].up}` !== `${later[name].down}${later[name].up}`;
    return Object.fromEntries(Object.entries(piles).filter(([name]) => differs(name)));
  });
  const snapshot: Snapshot = {
    table: { ...table, piles: position.piles },
    back,
    savedAt: Date.now(),
    terms,
    address: globalThis.location?.pathname,
  };
  remember(`table.${game}`, table.status === "playing" ? snapshot : null);
}
