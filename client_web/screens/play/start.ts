/** The ways into a game alone. */
import { navigate, redirect } from "../../lib/navigation";
import { loadTable } from "../../table/load";
import { loadDeals, nextSeed } from "./deals";
import { addressOf, change, forget, isSent, type KeptGame, keepNew, keptGame, keptGames } from "./kept";
import { upload, uploadAll } from "./upload";

export const prefetchTable = (game: string) => Promise.all([loadTable(game), loadDeals(game)]);

/** The game to continue: the last that was played and left unfinished. */
export function unfinishedAlone() {
  const kept = keptGames().find(({ status, moves }) => status === "playing" && moves.length);
  return kept ? { href: addressOf(kept), game: kept.game, moves: kept.moves.length } : null;
}

/**
 * Deals this seed, or else a proven one.
 * @param after The game that it takes the place of. Until the first move the player can go back to it.
 */
export async function dealGame(game: string, seed?: string, after?: KeptGame) {
  const dealt = { game, seed: seed ?? (await nextSeed(game)), typed: seed !== undefined };
  const replaces = after?.moves.length ? after.id : after?.replaces;
  if (after && !after.moves.length) forget(after.id);
  return keepNew({ ...dealt, replaces });
}

export async function playAlone(game: string, seed?: string, after?: KeptGame) {
  (after ? redirect : navigate)(addressOf(await dealGame(game, seed, after)));
}

/** The game that was put aside for this one, if it is still unfinished. */
export function replacedBy({ replaces }: KeptGame) {
  const replaced = replaces ? keptGame(replaces) : null;
  return replaced?.status === "playing" ? replaced : null;
}

export function resignReplaced(kept: KeptGame) {
  const replaced = replacedBy(kept);
  if (!replaced || replaced.playedAt > kept.playedAt) return;
  change(replaced.id, { status: "resigned" });
  upload(replaced.id);
}

/** How long signing out waits for kept moves to reach the server. */
const SENDING_MS = 8000;

/** Says whether the server now has every move that this player made alone. */
export async function sendKeptMoves() {
  await Promise.race([uploadAll(), new Promise((resolve) => setTimeout(resolve, SENDING_MS))]);
  return keptGames().every(isSent);
}
