import { randomId } from "../../lib/codes";
import { navigate } from "../../lib/navigation";
import { client } from "../../net/client";
import type { Fields } from "../../net/socket";
import { noteCommitment } from "./commitments";

export async function createRoom(settings: Fields<"create">) {
  navigate(`/r/${(await client.ask("create", { ...settings, key: randomId() })).room}`);
}

/** Starts the player's game in a challenge or a day's deal, and goes to its table. */
export async function startChallenge(room: string) {
  noteCommitment(await client.ask("join", { room }), "waiting");
  await client.ask("start", { room });
  navigate(`/r/${room}`);
}

/** Goes on with the player's game in a finished room, alone and unranked, from after `at` moves. */
export async function playOn(room: string, at: number) {
  navigate(`/r/${(await client.ask("play_on", { room, at, key: randomId() })).room}`);
}
