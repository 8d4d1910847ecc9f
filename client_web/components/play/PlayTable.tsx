import { useLayoutEffect, useState } from "preact/hooks";
import type { RoomFrame, TableFrame } from "../../generated/protocol";
import { useLatest } from "../../lib/hooks";
import { useGame } from "../../table/load";
import type { Terms } from "../../table/saved";
import { createSeatSource } from "../../table/seat-source";
import type { Source } from "../../table/source";
import { Table } from "./Table";

/** The player's counters, with the moves that are still on their way. */
export type Own = Pick<TableFrame, "moves" | "score" | "progress" | "status" | "elapsed_ms">;

interface Props extends Pick<Terms, "ranked" | "pauses" | "level"> {
  /** Only the first is read. After that the table follows the socket by itself. */
  table: TableFrame;
  room: Pick<RoomFrame, "max_undos" | "max_hints">;
  onChange?: (own: Own) => void;
}

/** The player's seat in a room. */
export function PlayTable({ table, room, ranked, pauses, level, onChange }: Props) {
  const game = useGame(table.game);
  const terms = { ranked, pauses, level, undos: room.max_undos !== 0, hints: room.max_hints > 0 };
  const [source, setSource] = useState<Source>();
  const listener = useLatest(onChange);

  useLayoutEffect(() => {
    if (!game) return;
    const seat = createSeatSource(game, table, terms);
    function report() {
      const { moves, score, progress, status } = seat.view();
      listener.current?.({ moves, score, progress, status, elapsed_ms: seat.clock().elapsedMs });
    }
    seat.on("change", report);
    report();
    setSource(seat);
    return seat.stop;
  }, [game, table.room]);

  return source ? <Table source={source} terms={terms} /> : null;
}
