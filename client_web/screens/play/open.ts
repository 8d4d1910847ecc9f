/** Which game an address means. */
import { chosenGame, GAMES } from "../../games/catalogue";
import { readSeed } from "../../games/seed";
import { MAX_HINTS } from "../../generated/protocol";
import { redirect } from "../../lib/navigation";
import { client, Refusal } from "../../net/client";
import { noteDealt } from "./deals";
import { type KeptGame, keepNew, keptGame, keptGames, keptInRoom } from "./kept";
import { dealGame } from "./start";
import { fetchGame, upload } from "./upload";

const ROOM_CODE = /^[0-9A-Z]{8}$/;

/** The game that an address names, in any letter case and with any separators. */
export function gameNamed(typed?: string | null) {
  const letters = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");
  const game = typed ? GAMES.find((name) => letters(name) === letters(typed)) : chosenGame();
  if (!game) throw new Refusal({ code: "bad_request", reason: "no_such_game" });
  return game;
}

/** The seed as the server will read it, or undefined if none was typed. */
export function seedTyped(game: string, typed: string) {
  const { seed, reason } = readSeed(game, typed);
  if (reason) throw new Refusal({ code: "bad_request", reason });
  return seed || undefined;
}

/** Takes over a game that was begun on another device. */
async function fromServer(room: string): Promise<KeptGame | undefined> {
  const { practice, you } = await client.ask("lookup", { room });
  if (!practice || !you) return void redirect(`/r/${room}`);
  if (you === "waiting") await client.ask("start", { room });
  const { hintsLeft, ...fetched } = await fetchGame(room);
  noteDealt(fetched.game, [fetched.seed]);
  return keptInRoom(room) ?? keepNew({ ...fetched, room, typed: true, hints: MAX_HINTS - hintsLeft });
}

/** @param id Of a kept game, or the code of a practice room. */
export async function openGame(game: string, id: string | undefined, query: URLSearchParams) {
  if (id && ROOM_CODE.test(id)) return keptInRoom(id) ?? fromServer(id);
  if (query.has("game") || query.has("seed")) {
    const kept = await dealGame(game, seedTyped(game, query.get("seed") ?? ""));
    // A link to a deal has a room from the start, whose address can be passed on.
    client.whenOnline().then(() => upload(kept.id, true));
    return kept;
  }
  const latest = keptGames().find((kept) => kept.game === game && kept.status === "playing");
  return (query.has("new") ? null : (id && keptGame(id)) || latest) ?? dealGame(game);
}
