import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Loading } from "../../components/Page";
import { PlayTable } from "../../components/play/PlayTable";
import { Stage } from "../../components/Stage";
import { gameName } from "../../games/catalogue";
import { lazy } from "../../lib/hooks";
import { query } from "../../lib/navigation";
import { client } from "../../net/client";
import { load } from "../../net/load";
import { type Snapshot, snapshotAt } from "../../table/saved";
import { t } from "../../text/text";
import { keptInRoom } from "./kept";

/** A seat in a room, as far as this device knows it. */
function LastSeen({ snapshot: { table, savedAt, terms } }: { snapshot: Snapshot }) {
  const away = terms.pauses ? 0 : Math.max(0, Date.now() - savedAt);
  const room = { max_undos: terms.undos ? null : 0, max_hints: Number(terms.hints) };
  return (
    <Stage title={gameName(table.game)} back="/" news={t("table.offline_seat")}>
      <PlayTable
        {...terms}
        room={room}
        table={{ ...table, elapsed_ms: table.elapsed_ms + away, ends_at: null, resumes_at: null }}
      />
    </Stage>
  );
}

/** With no signal, the table that was last shown at this address. Once there is one, the screen itself. */
export function OrLastSeen({ children }: { children: ComponentChildren }) {
  const snapshot = useNoSignal() && snapshotAt(location.pathname, client.player);
  return snapshot ? <LastSeen snapshot={snapshot} /> : children;
}

/** An invitation must not wait for the code of playing alone. */
const Alone = lazy(async () => (await load(import("./AloneTable"), "alone")).AloneTable, Loading);

/** A room's address, where the game that this device keeps comes before the server's. */
export function KeptRoom({ code, children }: { code: string; children: ComponentChildren }) {
  const [kept] = useState(() => (query().has("results") ? undefined : keptInRoom(code)));
  return kept ? <Alone kept={kept} /> : <OrLastSeen>{children}</OrLastSeen>;
}

/** A connection that is only being made gets this long. */
const CONNECTING_MS = 700;

/** True from a moment after a start with no signal until the first connection. */
function useNoSignal() {
  const [none, setNone] = useState(false);
  useEffect(() => {
    if (client.online) return;
    const timer = setTimeout(() => setNone(!client.online), CONNECTING_MS);
    const stopListening = client.on("online", () => {
      clearTimeout(timer);
      setNone(false);
    });
    return () => {
      clearTimeout(timer);
      stopListening();
    };
  }, []);
  return none;
}
