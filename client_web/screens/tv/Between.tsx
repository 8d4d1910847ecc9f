/** The big screen while no round runs. */

import type { ComponentChildren } from "preact";
import { Icon } from "../../components/Icon";
import { hue, nameText } from "../../components/Player";
import type { SeriesFrame, SeriesRow } from "../../generated/protocol";
import { formatMoment } from "../../text/dates";
import { t } from "../../text/text";
import { Podium } from "../results/Podium";
import { Moved } from "../results/points";
import { formatText, SeriesTerms } from "../room/Terms";
import type { SeriesController } from "../series/controller";
import { StartButton } from "../series/StartButton";
import {
  championText,
  earlierChampions,
  NextStep,
  namesText,
  pointsText,
  present,
  scorers,
} from "../series/words";
import { Marker } from "../watch/Track";
import { teamHue } from "../watch/teams";
import { Invitation } from "./BigScreen";

/** How many fit: names before round 1, totals, totals in less room, and earlier champions. */
const FITS = { names: 48, totals: 16, aside: 6, champions: 3, teams: 6 };

type Props = { series: SeriesFrame };

const colour = ({ teams }: SeriesFrame, { player, team }: SeriesRow) => ({
  "--hue": team ? teamHue(teams, team) : hue(player),
});

const More = ({ count }: { count: number }) =>
  count > 0 ? <li class="muted">{t("tv.more", { count })}</li> : null;

function Totals({ series, members, most }: Props & { members: SeriesRow[]; most: number }) {
  const shown = members.length > most ? members.slice(0, most - 1) : members;
  return (
    <ol class="tv-totals" data-long={shown.length > most / 2 || undefined}>
      {shown.map((member) => {
        const { player, rank, points, last_points } = member;
        return (
          <li key={player} data-player={player} style={colour(series, member)}>
            <b data-place={points > 0 ? rank : undefined}>{(points > 0 && rank) || "–"}</b>
            <Marker runner={member} />
            <bdi>{nameText(member, series.table)}</bdi>
            <Moved row={member} />
            <small class="gain">{last_points > 0 && `+${last_points}`}</small>
            <b data-points={points}>{points}</b>
          </li>
        );
      })}
      <More count={members.length - shown.length} />
    </ol>
  );
}

const Teams = ({ series: { teams, team_table } }: Props) =>
  team_table.length > 0 ? (
    <ol class="tv-teams">
      {team_table.slice(0, FITS.teams).map(({ team, points }) => (
        <li key={team} style={{ "--hue": teamHue(teams, team) }}>
          <bdi>{team}</bdi> {points > 0 && <b>{points}</b>}
        </li>
      ))}
    </ol>
  ) : null;

/** The totals on one line, under a race. */
export function Leaders({ series }: Props) {
  const best = scorers(series).slice(0, FITS.aside);
  return (
    <div class="tv-leaders">
      <Teams series={series} />
      {best.length > 0 && <b>{t("tv.totals")}</b>}
      {best.map((member) => (
        <span key={member.player}>
          <bdi>{nameText(member, series.table)}</bdi> <b>{member.points}</b>
        </span>
      ))}
    </div>
  );
}

function RoundWinner({ series: { table, round } }: Props) {
  const most = Math.max(...table.map(({ last_points }) => last_points));
  const name = namesText(
    table.filter(({ last_points }) => last_points === most),
    table,
  );
  return most > 0 ? (
    <p class="tv-winner">
      <Icon name="trophy" /> {t("tv.roundWinner", { round, name })}
    </p>
  ) : null;
}

function Crowd({ series }: Props) {
  const here = present(series);
  return (
    <>
      <h2>{t(here.length ? "here" : "here.nobody")}</h2>
      <ul class="tv-crowd" data-long={here.length > FITS.totals || undefined}>
        {here.slice(0, FITS.names).map((member) => (
          <li key={member.player} data-player={member.player} style={colour(series, member)}>
            <Marker runner={member} />
            <bdi>{nameText(member, here)}</bdi>
          </li>
        ))}
        <More count={here.length - FITS.names} />
      </ul>
    </>
  );
}

function Standing({ series }: Props) {
  const members = series.table.filter(
    ({ points, play, online, bot }) => points > 0 || (play && (online || bot)),
  );
  const best = scorers(series);
  if (series.state === "finished")
    return (
      <>
        <h2 class="champion">{championText(series)}</h2>
        <RoundWinner series={series} />
        {best.length > 0 && <Podium rows={best} figure={pointsText} />}
      </>
    );
  if (!series.rooms.length) return <Crowd series={series} />;
  return (
    <>
      <div class="spread">
        <h2>{t("totals", { count: series.rooms.length })}</h2>
        <RoundWinner series={series} />
      </div>
      <Totals series={series} members={members} most={FITS.totals} />
    </>
  );
}

/** Who is here, the totals or the champion. While a recap takes their place, the totals stand beside it. */
export function Between({ series, recap }: Props & { recap: ComponentChildren }) {
  const aside = scorers(series).slice(recap ? 0 : series.state === "finished" ? 3 : series.table.length);
  const champions = recap ? [] : earlierChampions(series).slice(0, aside.length ? 1 : FITS.champions);
  return (
    <div class={series.rooms.length ? "tv-between" : "tv-between inviting"}>
      <div class={recap ? "tv-recap" : "tv-standing"}>
        {recap || <Standing series={series} />}
        {!recap && <Teams series={series} />}
      </div>
      <div class="tv-aside">
        <Invitation path={`/s/${series.series}`} code={series.series} />
        {aside.length > 0 && <h2>{t("tv.totals")}</h2>}
        {aside.length > 0 && <Totals series={series} members={aside} most={FITS.aside} />}
        {champions.length > 0 && <h2>{t("champions")}</h2>}
        {champions.map(({ finished_at, players }) => (
          <p key={finished_at}>
            <b>{namesText(players)}</b> <small class="muted">{formatMoment(finished_at)}</small>
          </p>
        ))}
      </div>
    </div>
  );
}

export function ComingUp({ controller }: { controller: SeriesController }) {
  const { series, mayStart } = controller;
  return (
    <div class="tv-next">
      {mayStart && <StartButton series={controller} />}
      <div>
        <p class="waiting">
          <NextStep series={series} />
        </p>
        {series.state !== "finished" && <p>{formatText(series)}</p>}
      </div>
      {series.state !== "finished" && <SeriesTerms series={series} />}
    </div>
  );
}
