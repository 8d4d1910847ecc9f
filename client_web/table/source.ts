/** What a table plays on: a seat on the server (seat-source.ts), or a game that the page dealt. */
import type { Piles } from "../games/cards";
import type { Game } from "../games/game";
import type { TableFrame } from "../generated/protocol";
import { createEmitter } from "../lib/emitter";
import type { History } from "./history";

export type Refused = { code?: string; reason?: string; message: string };

export type Hint = { move: string; look_for?: { card: string; to: string } | null };

/** The game as the player should see it now. */
export interface View extends Pick<TableFrame, "moves" | "score" | "status" | "undos" | "undos_left"> {
  piles: Piles;
  history: History;
  /** Null if there is no limit. */
  hints_left: number | null;
  /** How many moves the server has yet to confirm. */
  unsettled?: number;
  /** The server is not answering. */
  stalled?: boolean;
  /** The server is known to be unable to store moves. `resumesInMs` is there once it is back. */
  outage?: { resumesInMs?: number };
  /** How long new cards have kept the player waiting, beyond what they keep everyone. */
  lostMs?: number;
}

export const createSourceEvents = () =>
  createEmitter<{
    change: undefined;
    /** A move is final. */
    played: { move: string; before: Piles; after: Piles };
    /** Moves that were shown did not stand. */
    takenBack: Refused;
  }>();

export interface Source {
  game: Game;
  on: ReturnType<typeof createSourceEvents>["on"];
  view(): View;
  /** `leftMs` is there if the game has a time limit. */
  clock(): { elapsedMs: number; running: boolean; leftMs?: number };
  /** Makes a move, or gives the reason why not. */
  play(move: string): string | null;
  hint(): Promise<Hint | null>;
  /** Whether it is sure that only undo helps. */
  isStuck(): Promise<boolean>;
  resign(): Promise<void>;
  stop(): void;
}
