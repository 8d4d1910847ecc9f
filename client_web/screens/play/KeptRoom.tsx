import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PlayTable } from "../../components/play/PlayTable";
import { Stage } from "../../components/Stage";
import { gameName } from "../../games/catalogue";
import { useQuery } from "../../lib/hooks";
import { link } from "../../net/link";
import { type Snapshot, savedSnapshot } from "../../table/saved";
import { t } from "../../text/text";
import { AloneTable } from "./AloneTable";
import { keptInRoom } from "./kept";

/** A seat in a room, as far as this device knows it. */
function LastSeen({ snapshot: { table, savedAt, terms } }: { snapshot: Snapshot }) {
  const away = terms.pauses ? 0 : Math.max(0, Date.now() - savedAt);
  const room = { max_undos: terms.undos ? null : 0, max_hints: Number(terms.hints) };
  return (
    <Stage title={gameName(table.game)} back="/" news={t("alone.offline_seat")}>
      <PlayTable
        {...terms}
        room={room}
        table={{ ...table, elapsed_ms: table.elapsed_ms + away, ends_at: null, resumes_at: null }}
      />
    </Stage>
  );
}

/** What the device can show of a room by itself. Otherwise, and once there is a signal, the room's own screen. */
export function KeptRoom({ code, children }: { code: string; children: ComponentChildren }) {
  const query = useQuery();
  const [kept] = useState(() => (query.has("results") ? undefined : keptInRoom(code)));
  const snapshot = useNoSignal() && link.player && savedSnapshot({ room: code, player: link.player });
  if (kept) return <AloneTable kept={kept} />;
  return snapshot ? <LastSeen snapshot={snapshot} /> : children;
}

/** A connection that is only being made gets this long. */
const CONNECTING_MS = 700;

/** True from a moment after a start with no signal until the first connection. */
function useNoSignal() {
  const [none, setNone] = useState(false);
  useEffect(() => {
    if (link.online) return;
    const timer = setTimeout(() => setNone(!link.online), CONNECTING_MS);
    const stopListening = link.on("online", () => {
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
