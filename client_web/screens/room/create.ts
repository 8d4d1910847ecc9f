import { navigate } from "../../lib/navigation";
import { link } from "../../net/link";
import type { Fields } from "../../net/socket";
import { noteCommitment } from "./commitments";

/** An idempotency key, which makes a request safe to send again when its reply is lost. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export async function createRoom(settings: Fields<"create">) {
  navigate(`/r/${(await link.ask("create", { ...settings, key: newKey() })).room}`);
}

/** Starts the player's game in a challenge or a day's deal, and goes to its table. */
export async function startChallenge(room: string) {
  noteCommitment(await link.ask("join", { room }), "waiting");
  await link.ask("start", { room });
  navigate(`/r/${room}`);
}

/** Goes on with the player's game in a finished room, alone and unranked, from after `at` moves. */
export async function playOn(room: string, at: number) {
  navigate(`/r/${(await link.ask("play_on", { room, at, key: newKey() })).room}`);
}
