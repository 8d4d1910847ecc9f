/** Changing which player this device is. */

import { remember } from "../../lib/storage";
import { client } from "../../net/client";
import { keepInCookie } from "../../net/http";
import { forgetPlayer, type KeptPlayer, keepPlayer, keptPlayers } from "../../net/players";
import { sendKeptMoves } from "../play/start";

/** A player made for a first visit, who has done nothing, is not worth a place on the list. */
async function isBlank() {
  if (!client.online || client.me.named || client.me.has_recovery) return false;
  const { total, unfinished_total, clubs, series } = await client.request("profile", {
    limit: 0,
    unfinished_limit: 1,
  });
  return total + unfinished_total + clubs.length + series.length === 0;
}

/** Becomes a player whose token the server has just accepted. The present one stays on the device's list. */
export async function become({ token, player, name }: KeptPlayer) {
  const sent = client.online && (await sendKeptMoves());
  if (sent && player !== client.me.player && (await isBlank())) forgetPlayer(client.me.token);
  keepPlayer({ token, player, name });
  remember("token", token);
  client.connect();
  await client.whenOnline();
}

/** After signing out or being deleted: starts again as the device's next player, or else as a new one. */
export async function leave(token: string) {
  forgetPlayer(token);
  remember("token", keptPlayers().find(({ unknown_at }) => !unknown_at)?.token ?? null);
  remember("recoveryOffered", null);
  await keepInCookie(null);
  location.assign("/");
}
