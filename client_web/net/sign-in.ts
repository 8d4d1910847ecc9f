/** Which player a new socket becomes. */

import type { Replies } from "../generated/protocol";
import { madeUpName } from "../text/names";
import { keptPlayers, markUnknown, storedToken } from "./players";
import { Refusal } from "./refusal";
import { type Fields, openSocket } from "./socket";

type Socket = ReturnType<typeof openSocket>;
export type Credentials = Omit<Fields<"hello">, "protocol">;

export const HELLO = { protocol: 1, compact: true } as const;
/** For this long, each visit asks whether a player that the server had lost is back. */
const AWAIT_RESTORE_MS = 30 * 86400000;
const MOST_AWAITED = 3;

const hello = (socket: Socket, credentials: Credentials) =>
  socket.request("hello", { ...HELLO, suggested_name: madeUpName(), ...credentials });

/** Null if the server does not know the token. With none, it goes by the cookie, or else makes a player. */
async function helloAs(socket: Socket, token: string | undefined) {
  try {
    return await hello(socket, { token });
  } catch (refusal) {
    if (!(refusal instanceof Refusal) || refusal.code !== "unknown_token") throw refusal;
    if (token) markUnknown(token);
    return null;
  }
}

async function helloAsRestored(socket: Socket, tried?: string) {
  const awaited = keptPlayers().filter(
    ({ token, unknown_at = 0 }) => token !== tried && Date.now() - unknown_at < AWAIT_RESTORE_MS,
  );
  for (const { token } of awaited.slice(0, MOST_AWAITED)) {
    const welcome = await hello(socket, { token }).catch(() => null);
    if (welcome) return welcome;
  }
  return null;
}

/**
 * Signs a socket in as the device's present player. `before` is the page's last token, if it has been
 * signed in. `forgotten` says that the server did not know the device's player, and so made a new one.
 */
export async function signIn(
  socket: Socket,
  before?: string,
): Promise<{ me: Replies["hello"]; forgotten?: true }> {
  const token = storedToken() ?? before;
  const me = before
    ? ((await helloAs(socket, token)) ?? (await helloAsRestored(socket, token)))
    : ((await helloAsRestored(socket, token)) ?? (await helloAs(socket, token)));
  if (me) return { me };
  if ((storedToken() ?? before) !== token) return signIn(socket, before); // Another tab has found a player.
  // An open page never makes a new player by itself, or each tab of a deleted one would make its own.
  if (before) throw new Refusal({ code: "unknown_token" });
  return { me: await hello(socket, { new_player: true }), forgotten: true };
}

/** Trades a secret for a welcome on a socket of its own, so that a wrong one changes nothing. */
export function tryCredentials(credentials: Credentials) {
  return new Promise<Replies["hello"]>((resolve, reject) => {
    const socket = openSocket({
      onOpen: () => hello(socket, credentials).then(resolve, reject).finally(socket.close),
      onPush() {},
      onClose: () => reject(new Refusal({ code: "offline" })),
    });
  });
}
