/** The players that this device can be. One of them is the present one, in every tab. */

import { recall, remember } from "../lib/storage";

/**
 * `unknown_at` is when the server first refused the token. It is kept all the same: a server that has
 * lost its data may get it back from a backup.
 */
export type KeptPlayer = {
  token: string;
  player?: string;
  name?: string;
  private?: boolean;
  unknown_at?: number;
};

export const keptPlayers = () => recall<KeptPlayer[]>("players") ?? [];
export const storedToken = () => recall<string>("token");

/** The present player, as far as is known with no signal. */
export const storedPlayer = () => keptPlayers().find(({ token }) => token === storedToken());

/** Adds a player to the front of the list, in place of any earlier entry for them. */
export function keepPlayer(kept: KeptPlayer) {
  const same = ({ token, player }: KeptPlayer) => token === kept.token || (player && player === kept.player);
  remember("players", [kept, ...keptPlayers().filter((other) => !same(other))]);
}

export function markUnknown(token: string) {
  const kept = keptPlayers().find((each) => each.token === token);
  if (!kept?.unknown_at) keepPlayer({ ...kept, token, unknown_at: Date.now() });
}

export function forgetPlayer(token: string) {
  remember(
    "players",
    keptPlayers().filter((kept) => kept.token !== token),
  );
  if (storedToken() === token) remember("token", null);
}
