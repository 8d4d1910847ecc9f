import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Replies, Requests } from "../generated/protocol";
import { useLatest, useRedraw, useSubscription } from "../lib/hooks";
import { type ClientEvents, client } from "./client";
import type { Fields } from "./socket";

type Options = {
  /** Asks again this often, in milliseconds, while the page is in view. */
  every?: number;
  /** A refused first reply is given as `error`, and does not replace the screen with the page for it. */
  optional?: boolean;
};

/**
 * The reply to a request that is safe to repeat. It asks again when the fields change and after each
 * reconnection, and keeps the last reply meanwhile. With null for fields it asks nothing.
 */
export function useRequest<Type extends keyof Requests>(
  type: Type,
  fields: Fields<Type> | null,
  { every, optional }: Options = {},
) {
  const [{ reply, error }, setState] = useState<{ reply?: Replies[Type]; error?: unknown }>({});
  const [round, setRound] = useState(0);
  const set = (reply: Replies[Type]) => setState({ reply });
  const reload = () => setRound((count) => count + 1);

  usePush("offline", reload);
  useLayoutEffect(() => {
    if (!fields) return;
    const asking = new AbortController();
    let timer = 0;
    function schedule() {
      if (every) timer = setTimeout(() => (document.hidden ? schedule() : reload()), every);
    }
    client.ask(type, fields, asking.signal).then(
      (reply) => {
        set(reply);
        schedule();
      },
      (error) => setState((before) => ({ ...before, error })),
    );
    return () => {
      asking.abort();
      clearTimeout(timer);
    };
  }, [type, JSON.stringify(fields), every, round]);

  if (error && !reply && !optional) throw error;
  return { reply, error, reload, set };
}

/** Hears a push, or an event of the connection, while the component is mounted. */
export function usePush<Name extends keyof ClientEvents>(
  name: Name,
  listener: (frame: ClientEvents[Name]) => void,
) {
  const latest = useLatest(listener);
  useLayoutEffect(() => client.on(name, (frame) => latest.current(frame)), [name]);
}

/** The player, once signed in. */
export function useMe() {
  useSubscription((changed) => client.on("online", changed));
  useSubscription((changed) => client.on("renamed", changed));
  return client.me.player ? client.me : undefined;
}

export function useOnline() {
  useSubscription((changed) => client.on("online", changed));
  useSubscription((changed) => client.on("offline", changed));
  return client.online;
}

/** The server's time, rendering again every `ms`. */
export function useNow(ms = 1000) {
  const redraw = useRedraw();
  useEffect(() => {
    const timer = setInterval(redraw, ms);
    return () => clearInterval(timer);
  }, [ms]);
  return client.now();
}
