import { useEffect } from "preact/hooks";
import { Button } from "../../components/Button";
import { Loading, Section } from "../../components/Page";
import { Ranking } from "../../components/Ranking";
import type { SeriesRow } from "../../generated/protocol";
import { client } from "../../net/client";
import { useRequest } from "../../net/hooks";
import { formatMoment } from "../../text/dates";
import { joined, t } from "../../text/text";
import { useArrivals } from "../lobby/Waiting";
import { dealName } from "../room/kinds";
import type { SeriesController } from "../series/controller";
import {
  memberPress,
  NextRound,
  SeriesInvite,
  SeriesMenu,
  SeriesRules,
  TeamChoice,
  type ViewProps,
} from "../series/parts";
import {
  championText,
  earlierChampions,
  memberNote,
  namesText,
  pointsText,
  roundText,
  scorers,
  seriesTitle,
} from "../series/words";
import { Fairness } from "./Fairness";
import { Leaderboard, useBoard } from "./Leaderboard";
import { Podium } from "./Podium";
import { ExportButtons, Moved, TeamTable, useShortList } from "./points";
import { Result, type Stat } from "./Result";
import { podiumOf } from "./RoomResult";
import { Ways } from "./Ways";
import { standingText, verdict } from "./words";

/** What the last round gave the player or, at the end, their place. */
function ownStats({ series, me }: SeriesController): Stat[] {
  if (!me?.points || !me.rank || series.state === "playing") return [];
  const place = {
    name: "place",
    label: t("own.place"),
    value: t("rank.of", { rank: me.rank, total: scorers(series).length }),
  };
  const points = { name: "points", label: t("totals.points"), value: me.points };
  if (series.state === "finished") return [place, points];
  return [{ name: "gain", label: t("member.gain"), value: `+${me.last_points}` }, place, points];
}

/** The members, best first, each with a place, a total and the last round's gain. */
function Totals({ series: controller }: { series: SeriesController }) {
  const { series, me } = controller;
  const [rows, more] = useShortList(series.table);
  function control(member: SeriesRow) {
    const press = memberPress(controller, member);
    return (
      press && <Button look="quiet small" icon={member.player === me?.player ? "edit" : "more"} {...press} />
    );
  }
  return (
    <>
      <Ranking
        rows={rows.map((member) => ({ ...member, rank: member.points > 0 ? member.rank : null }))}
        among={series.table}
        heading={t("totals.points")}
        detail={(row) =>
          joined(row.firsts && t("member.firsts", { count: row.firsts }), memberNote(series, row))
        }
        figure={(row) => (
          <>
            <Moved row={row} />
            <span data-points={row.points}>{row.points}</span>
            {row.last_points > 0 && series.rooms.length > 1 && (
              <small title={t("member.gain")}>+{row.last_points}</small>
            )}
          </>
        )}
        after={control}
      />
      {more}
    </>
  );
}

/** A series once a round has counted: that round's result or the champion, the totals, and what comes next. */
export default function SeriesResult(props: ViewProps) {
  const { series: controller } = props;
  const { series, code } = controller;
  const last = series.rooms[series.rooms.length - 1];
  const { reply: looked, error: gone } = useRequest("lookup", { room: last }, { optional: true });
  const room = looked?.room === last ? looked : undefined;
  const { board, reload } = useBoard(room);
  // A strike changes the totals, and with them the last round's board.
  useEffect(reload, [series.table.reduce((sum, { points }) => sum + points, 0)]);
  useArrivals(series.table);
  if (!gone && !(room && board)) return <Loading />;

  const finished = series.state === "finished";
  const between = series.state === "waiting" && room && board;
  const best = scorers(series);
  const titles = earlierChampions(series);
  const crowned = finished ? (series.champions[0]?.players ?? []) : [];
  const champion = crowned.length === 1 && crowned[0].player;
  const byFirsts = champion === best[0]?.player && best[0].points === best[1]?.points;
  const ending = champion === client.player ? t("champion.you") : championText(series);
  const totalsTitle = t("totals", { count: series.rooms.length });
  const round = roundText({ ...series, final: false }, series.rooms.length);
  const state =
    series.state === "playing" ? t("series.running", { round: roundText(series, series.round) }) : round;
  return (
    <Result
      over={joined(seriesTitle(series), between && round)}
      title={finished ? ending : between ? verdict(room, board) : state}
      game={series.game}
      tab="friends"
      menu={<SeriesMenu series={controller} />}
      art={between ? podiumOf(room, board) : best.length > 0 && <Podium rows={best} figure={pointsText} />}
      stats={ownStats(controller)}
      why={between ? standingText(room, board) : byFirsts ? t("champion.byFirsts") : ""}
      next={<NextRound {...props} />}
    >
      <div class="stack">
        {series.team_table.some(({ members }) => members || !finished) && (
          <Section title={t("teams")}>
            <TeamTable rows={series.team_table} own={controller.me?.team} />
            <TeamChoice series={controller} />
          </Section>
        )}
        <Section title={totalsTitle} class="totals">
          <Totals series={controller} />
          <small class="muted">{t("totals.means")}</small>
          <ExportButtons
            title={joined(seriesTitle(series), totalsTitle)}
            table={series.table}
            teams={series.team_table}
            path={`/s/${code}`}
            csv={`/api/series/${code}/table.csv`}
          />
        </Section>
        {room && board && (
          <Section title={joined(round, dealName(room))} aside={<Fairness room={room} total={board.total} />}>
            <Leaderboard key={last} room={room} first={board} />
            <div class="result-ways">
              <Ways room={room} board={board} />
            </div>
          </Section>
        )}
      </div>
      <div class="stack">
        {!finished && <SeriesRules series={controller} />}
        <Section title={t("rounds")}>
          <div class="actions">
            {series.rooms.map((each, at) => (
              <Button
                key={each}
                look="small"
                action={each === last ? "results" : undefined}
                href={`/r/${each}?results`}
              >
                {t("round", { round: at + 1 })}
              </Button>
            ))}
          </div>
        </Section>
        {titles.length > 0 && (
          <Section title={t("champions")}>
            {titles.map(({ finished_at, players }) => (
              <p key={finished_at} class="spread">
                <b>🏆 {namesText(players, series.table)}</b>
                <small class="muted">{formatMoment(finished_at)}</small>
              </p>
            ))}
          </Section>
        )}
        {!controller.removed && <SeriesInvite series={controller} />}
      </div>
    </Result>
  );
}
