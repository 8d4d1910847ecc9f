import "./result.css";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Switch } from "../../components/fields";
import { nameText } from "../../components/Player";
import { Pager, Ranking } from "../../components/Ranking";
import type { RankedRow, RoomFrame } from "../../generated/protocol";
import { useRequest } from "../../net/hooks";
import { formatTime, joined, t } from "../../text/text";
import { colourPlayers } from "../room/controller";
import { timeDigits } from "../room/digits";
import { isOver } from "../room/kinds";
import { aidsUsed, type Board, rankingText } from "./words";

const PAGE = 20;
/** Pushes cover the best hundred only, so a live board asks again for its page. */
const REFRESH_MS = 3000;

type GamesProps = {
  rows: RankedRow[];
  rankBy?: RoomFrame["rank_by"];
  /** The room that they are from, so that a result can be reported. */
  room?: string;
  /** Whether its games can be replayed. */
  replays?: boolean;
  /** False where a link would lead away from a game in hand. */
  linked?: boolean;
  /** One more fact for a row. */
  note?: (row: RankedRow) => string | false;
};

/** Ranked games. Each shows the figure that ranked it, and under the name those that break a tie. */
export function Games({ rows, rankBy = "time", room, replays, linked = true, note }: GamesProps) {
  const digits = timeDigits(rows);

  function details(row: RankedRow) {
    const won = row.status === "won";
    if (!row.moves && isOver(row.status)) return joined(t("result.noMove"), note?.(row));
    const tied = rows.some(
      (other) => other !== row && other.moves === row.moves && other.progress === row.progress,
    );
    return joined(
      row.flagged && t("flagged"),
      !won && t(row.ended_by === "idle" ? "result.idle" : `status.${row.status}`),
      !(won && rankBy === "score") && t("lane.moves", { count: row.moves }),
      (won ? rankBy === "score" : tied) && formatTime(row.time_ms, digits),
      ...aidsUsed(row),
      note?.(row),
    );
  }

  const replayLink = (row: RankedRow) =>
    row.moves > 0 && (
      <Button
        look="quiet small"
        icon="play"
        href={`/r/${room}/replay/${row.player}`}
        label={t("replay.of", { name: nameText(row, rows) })}
      />
    );
  return (
    <Ranking
      rows={rows}
      heading={t("column.result")}
      figure={(row) => rankingText(row, rankBy, digits)}
      detail={details}
      after={replays ? replayLink : undefined}
      link={linked}
      room={room}
    />
  );
}

type Page = { offset: number; clean: boolean };
const FIRST: Page = { offset: 0, clean: false };

/** One page of a room's board, kept fresh until the room has finished. */
export function useBoard(
  room: RoomFrame | undefined,
  page: Page | null = FIRST,
  every = room?.state === "finished" ? undefined : REFRESH_MS,
) {
  const fields = room && page ? { room: room.room, ...page, limit: PAGE, around: 2 } : null;
  const { reply, reload } = useRequest("leaderboard", fields, { every });
  useMemo(() => room && reply && !page?.offset && !page?.clean && colourPlayers(room, reply.rows), [reply]);
  return { board: reply?.room === room?.room ? reply : undefined, reload };
}

/** A page's rows, with the player's own and those around it wherever they are. */
function withOwnPlace({ rows, near = [], you }: Board) {
  const listed = (player: string) => rows.some((row) => row.player === player);
  if (!you || listed(you.player)) return rows;
  const others = (near.length ? near : [you]).filter(({ player }) => !listed(player));
  return you.rank && you.rank <= (rows[0]?.rank ?? you.rank) ? [...others, ...rows] : [...rows, ...others];
}

type Props = Pick<GamesProps, "linked" | "note"> & {
  room: RoomFrame /** The first page, if the caller has it. */;
  first?: Board;
};

/** A room's ranks, a page at a time, of all games or of those with no undo and no hint. */
export function Leaderboard({ room, first, ...rest }: Props) {
  const [page, setPage] = useState(FIRST);
  const { offset, clean } = page;
  const given = !offset && !clean && first;
  const asked = useBoard(room, given ? null : page).board;
  const board = given || asked || first;
  if (!board) return null;
  const { total, you } = board;
  const rows = withOwnPlace(board);
  const ownPage = Math.floor(((you?.rank ?? total) - 1) / PAGE) * PAGE;
  const aided = clean || total > PAGE || (total > 1 && rows.some((row) => aidsUsed(row).some(Boolean)));
  return (
    <div class="stack leaderboard">
      {total ? (
        <Games
          rows={rows}
          rankBy={room.rank_by}
          room={room.room}
          replays={room.state === "finished"}
          {...rest}
        />
      ) : (
        <p class="muted">{t(clean ? "board.noneClean" : "board.empty")}</p>
      )}
      <Pager offset={offset} size={PAGE} total={total} onTurn={(offset) => setPage({ offset, clean })} />
      {rows !== board.rows && ownPage !== offset && (
        <Button look="small" onClick={() => setPage({ offset: ownPage, clean })}>
          {t("board.mine")}
        </Button>
      )}
      {aided && (
        <Switch
          label={t("board.clean")}
          checked={clean}
          onChange={(clean) => setPage({ offset: 0, clean })}
        />
      )}
    </div>
  );
}
