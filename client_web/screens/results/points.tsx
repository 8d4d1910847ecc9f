/** The parts of a table of points, for a series and for a club's season. */

import "./result.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { nameText } from "../../components/Player";
import { copy, outsideAddress } from "../../components/Share";
import type { ClubRow, SeriesRow, TeamRow } from "../../generated/protocol";
import { client } from "../../net/client";
import { download } from "../../net/http";
import { t } from "../../text/text";
import { pointsText } from "../series/words";

const MEDALS = ["🥇", "🥈", "🥉"];
const COPIED_ROWS = 25;

/** The first rows and the player's own, with the button that shows the rest. */
export function useShortList<Row extends { player: string }>(rows: Row[], size = 10) {
  const [all, setAll] = useState(false);
  if (all || rows.length <= size + 2) return [rows, null] as const;
  const more = (
    <Button look="quiet small" icon="down" action="show-all" onClick={() => setAll(true)}>
      {t("totals.all", { count: rows.length })}
    </Button>
  );
  return [rows.filter(({ player }, at) => at < size || player === client.player), more] as const;
}

/** The places gained or lost by the last round or day. */
export function Moved({ row: { rank, last_rank } }: { row: ClubRow | SeriesRow }) {
  if (!rank || !last_rank || rank === last_rank) return null;
  const [way, count] = [rank < last_rank ? "up" : "down", Math.abs(rank - last_rank)] as const;
  return (
    <span class={`moved ${way}`} role="img" aria-label={t(`member.${way}`, { count })}>
      {`${way === "up" ? "▲" : "▼"}${count}`}
    </span>
  );
}

type TeamProps = { rows: TeamRow[]; own?: string | null; control?: (team: string) => ComponentChildren };

export const TeamTable = ({ rows, own, control }: TeamProps) => (
  <table class="data ranking">
    <tbody>
      {rows.map(({ rank, team, points, members }) => (
        <tr key={team} data-team={team} class={team === own ? "mine" : ""}>
          <td class="rank">
            <b data-medal={points ? rank : undefined}>{points ? rank : "–"}</b>
          </td>
          <th scope="row">
            <bdi>{team}</bdi>
            <small>{t("players", { count: members })}</small>
          </th>
          {control && <td>{control(team)}</td>}
          <td class="figure">{points}</td>
        </tr>
      ))}
    </tbody>
  </table>
);

/** `path` is the group's page, and `csv` the address of its table as a file. */
type Export = { title: string; table: (ClubRow | SeriesRow)[]; teams: TeamRow[]; path: string; csv: string };

/** The table as text for a chat, where columns would not line up. */
function standingsText({ title, table, teams, path }: Export) {
  const line = (who: string, { rank, points }: { rank: number | null; points: number }) =>
    rank && points ? `${MEDALS[rank - 1] ?? `${rank}.`} ${who} – ${pointsText({ points })}` : [];
  const players = table.flatMap((row) => line(nameText(row, table), row));
  const teamLines = teams.flatMap((row) => line(row.team, row));
  const more = players.length - COPIED_ROWS;
  return [
    title,
    ...players.slice(0, COPIED_ROWS),
    ...(more > 0 ? [t("totals.more", { count: more })] : []),
    ...(teamLines.length ? ["", t("teams"), ...teamLines] : []),
    "",
    outsideAddress(path),
  ].join("\n");
}

export const ExportButtons = (props: Export) => (
  <div class="actions">
    <Button look="small" icon="copy" action="copy-standings" onClick={() => copy(standingsText(props))}>
      {t("totals.copy")}
    </Button>
    <Button
      look="quiet small"
      icon="download"
      action="csv"
      onClick={() => download(props.csv, `${props.title}.csv`)}
    >
      CSV
    </Button>
  </div>
);
