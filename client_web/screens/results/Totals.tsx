import "./result.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Section } from "../../components/Page";
import { nameText } from "../../components/Player";
import { Ranking } from "../../components/Ranking";
import { outsideAddress } from "../../components/Share";
import type { SeriesFrame, SeriesRow } from "../../generated/protocol";
import { link } from "../../net/link";
import { formatMoment } from "../../text/dates";
import { joined, t } from "../../text/text";
import { earlierChampions, memberNote, namesText, pointsText, scorers, seriesTitle } from "../series/words";

/** A longer table is cut to this many, and the player's own row, until they ask for it all. */
const SHOWN = 12;

function Movement({ member: { rank, last_rank } }: { member: SeriesRow }) {
  if (!rank || !last_rank || rank === last_rank) return null;
  const way = rank < last_rank ? "up" : "down";
  const count = Math.abs(rank - last_rank);
  return (
    <b class="moved" data-way={way} role="img" aria-label={t(`member.${way}`, { count })}>
      {`${way === "up" ? "▲" : "▼"}${count} `}
    </b>
  );
}

type Props = { series: SeriesFrame; control?: (member: SeriesRow) => ComponentChildren };

/** The members, best first, each with a place, a total and the last round's gain. */
export function Totals({ series, control }: Props) {
  const [expanded, setExpanded] = useState(false);
  const { table } = series;
  const shown = table.filter(({ player }, at) => expanded || at < SHOWN || player === link.player);
  return (
    <div class="stack totals">
      <Ranking
        rows={shown.map((member) => ({ ...member, rank: member.points > 0 ? member.rank : null }))}
        among={table}
        heading={t("totals.points")}
        detail={(member) => (
          <>
            <Movement member={member} />
            {joined(
              member.firsts > 0 && t("member.firsts", { count: member.firsts }),
              memberNote(series, member),
            )}
          </>
        )}
        figure={({ points, last_points }) => (
          <>
            <span data-points={points}>{points}</span>
            {last_points > 0 && series.rooms.length > 1 && (
              <small class="gain" title={t("member.gain")}>{`+${last_points}`}</small>
            )}
          </>
        )}
        after={control}
      />
      {shown.length < table.length && (
        <Button look="small" onClick={() => setExpanded(true)}>
          {t("totals.all", { count: table.length })}
        </Button>
      )}
    </div>
  );
}

export const TeamTotals = ({ series }: Props) => (
  <table class="data teams">
    <tbody>
      {series.team_table.map(({ rank, team, points, members }) => (
        <tr key={team} data-team={team}>
          <td class="rank">
            <b data-medal={points > 0 && rank}>{rank}</b>
          </td>
          <th scope="row">
            <bdi>{team}</bdi>
            <small>{t("players", { count: members })}</small>
          </th>
          <td class="figure">{points}</td>
        </tr>
      ))}
    </tbody>
  </table>
);

export function Champions({ series }: Props) {
  const titles = earlierChampions(series);
  return titles.length ? (
    <Section title={t("champions")} class="champions">
      {titles.map(({ finished_at, players }) => (
        <p key={finished_at} class="spread">
          <b>🏆 {namesText(players, series.table)}</b>
          <small class="muted">{formatMoment(finished_at)}</small>
        </p>
      ))}
    </Section>
  ) : null;
}

/** The totals as text that reads well in a chat. */
export function standingsText(series: SeriesFrame) {
  const place = (rank: number | null) => ["🥇", "🥈", "🥉"][Number(rank) - 1] ?? `${rank}.`;
  const teams = series.team_table.map((row) => `${place(row.rank)} ${row.team}: ${pointsText(row)}`);
  return [
    joined(seriesTitle(series), t("totals", { count: series.rooms.length })),
    ...scorers(series).map((row) => `${place(row.rank)} ${nameText(row, series.table)}: ${pointsText(row)}`),
    ...(teams.length ? ["", ...teams, ""] : []),
    outsideAddress(`/s/${series.series}`),
  ].join("\n");
}
