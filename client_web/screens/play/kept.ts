/** The games played alone, as this device keeps them. Each belongs to one of its players. */
import { randomId } from "../../lib/codes";
import { createEmitter } from "../../lib/emitter";
import { recall, remember } from "../../lib/storage";
import { client } from "../../net/client";

export type TimedMove = [time_ms: number, move: string];

export interface KeptGame {
  id: string;
  /** Empty until the device has a player, who then takes the game. */
  owner: string;
  game: string;
  seed: string;
  /** The player chose this deal, so it sets no best. */
  typed: boolean;
  moves: TimedMove[];
  status: "playing" | "won" | "resigned";
  elapsedMs: number;
  hints: number;
  playedAt: number;
  /** The game that was put aside for this one. It is resigned at this one's first move. */
  replaces?: string;
  /** The idempotency key of its `create`. */
  key: string;
  room?: string;
  /** How many of its moves the server has, and whether it has the game's end. */
  sent: number;
  sentEnd?: boolean;
}

/** Games that the server has whole are kept for a quick return, this many for each player. */
const MOST_SENT = 10;

export const keptEvents = createEmitter<{ change: string }>();
/** Whether the last write reached the device's storage. If not, games last only as long as the page. */
export let stored = true;

const ids = () => recall<string[]>("games") ?? [];
const read = (id: string) => recall<KeptGame>(`game.${id}`);

/** Null if it is gone, or is another player's. */
export function keptGame(id: string): KeptGame | null {
  const kept = read(id);
  return kept && (!kept.owner || kept.owner === client.player) ? kept : null;
}

/** The present player's, last played first. */
export const keptGames = () =>
  ids()
    .flatMap((id) => keptGame(id) ?? [])
    .sort((a, b) => b.playedAt - a.playedAt);

export const keptInRoom = (room: string) => keptGames().find((kept) => kept.room === room);

export const isSent = ({ moves, sent, status, sentEnd, room }: KeptGame) =>
  sent === moves.length && (status === "playing" || Boolean(sentEnd) || !room);

export const addressOf = ({ room, game, id }: KeptGame) => (room ? `/r/${room}` : `/solo/${game}/${id}`);

export function keepNew(fields: Pick<KeptGame, "game" | "seed" | "typed"> & Partial<KeptGame>): KeptGame {
  for (const old of keptGames().filter(isSent).slice(MOST_SENT)) forget(old.id);
  const id = randomId();
  const kept: KeptGame = {
    id,
    key: id,
    owner: client.player ?? "",
    moves: [],
    status: "playing",
    elapsedMs: 0,
    hints: 0,
    playedAt: Date.now(),
    sent: 0,
    ...fields,
  };
  stored = [remember(`game.${id}`, kept), remember("games", [...ids(), id])].every(Boolean);
  return kept;
}

/** Reads the game afresh first, since another tab may have played on. */
export function change(id: string, fields: Partial<KeptGame>) {
  const kept = read(id);
  if (!kept) return;
  const wasStored = stored;
  stored = remember(`game.${id}`, { ...kept, ...fields });
  if (stored && !wasStored) stored = remember("games", ids());
  keptEvents.emit("change", id);
}

export function forget(id: string) {
  remember(`game.${id}`, null);
  remember(
    "games",
    ids().filter((other) => other !== id),
  );
}

/** For a player who has been deleted. */
export function forgetKeptGames(player: string) {
  for (const id of ids()) if (read(id)?.owner === player) forget(id);
}

addEventListener("storage", ({ key }) => {
  const id = key?.match(/\.game\.(\w+)$/)?.[1];
  if (id) keptEvents.emit("change", id);
});
