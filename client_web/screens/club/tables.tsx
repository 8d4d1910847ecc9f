import { Button } from "../../components/Button";
import { Empty, Section } from "../../components/Page";
import { Ranking, Stepper } from "../../components/Ranking";
import type { ClubFrame, ClubRow } from "../../generated/protocol";
import { formatDay, shiftDate } from "../../text/dates";
import { joined, t } from "../../text/text";
import { Games } from "../results/Leaderboard";
import { ExportButtons, Moved, useShortList } from "../results/points";
import { FinalWinners } from "./events";
import { seasonName } from "./words";

type Props = { club: ClubFrame; onShow: (date: string) => void };

const unbroken = (text: string) => text.replaceAll(" ", "\u00a0");

const details = ({ team, played, firsts, wins, left }: ClubRow) =>
  joined(
    team,
    t("days", { count: played }),
    firsts && unbroken(t("club.firsts", { count: firsts })),
    wins && unbroken(t("club.cleared", { count: wins })),
    left && t("club.left"),
  );

export function SeasonTable({ club, onShow }: Props) {
  const { period, table, champions, today, best_days } = club;
  const [rows, more] = useShortList(table);
  const before = champions.find(({ end, players }) => end < period.start && players.length);
  const after = [...champions].reverse().find(({ start, players }) => start > period.end && players.length);
  const isLatest = club.date === today.date || today.date <= period.end;
  const name = seasonName(period);
  return (
    <Section
      title={t(period.finished ? "club.table.final" : "club.table")}
      aside={!before && isLatest && <span class="muted">{name}</span>}
      class="season"
    >
      {(before || !isLatest) && (
        <Stepper
          back={Boolean(before) && (() => onShow(before?.end ?? ""))}
          next={!isLatest && (() => onShow(after?.end ?? today.date))}
        >
          <b>{name}</b>
        </Stepper>
      )}
      <FinalWinners final={club.final} members={club.members} />
      {table.length ? (
        <Ranking
          rows={rows}
          among={table}
          link
          heading={t("totals.points")}
          detail={details}
          figure={(row) => (
            <>
              {!period.finished && <Moved row={row} />}
              {row.points}
            </>
          )}
        />
      ) : (
        <Empty>{t(period.finished ? "club.table.nobody" : "club.table.empty")}</Empty>
      )}
      {more}
      {!period.finished && (
        <small class="muted">
          {t("club.scoring")} {best_days && t("club.scoring.best", { count: best_days })}
        </small>
      )}
      {table.length > 0 && (
        <ExportButtons
          title={joined(club.name, name)}
          table={table}
          teams={club.team_table}
          path={`/c/${club.club}`}
          csv={`/api/clubs/${club.club}/table.csv?date=${club.date}`}
        />
      )}
    </Section>
  );
}

export function DayBoard({ club: { date, days, board, room, today }, onShow }: Props) {
  const [rows, more] = useShortList(board, 5);
  const [before, after] = [days.findLast((day) => day < date), days.find((day) => day > date)];
  if (!board.length && !days.length && date === today.date) return null;
  const isToday = date === today.date;
  return (
    <Section title={t("club.days")} class="day">
      <Stepper
        back={Boolean(before) && (() => onShow(before ?? date))}
        next={!isToday && (() => onShow(after ?? shiftDate(date, { days: 1 })))}
      >
        <b>
          {isToday ? t("nav.today") : formatDay(date, { weekday: "short", day: "numeric", month: "long" })}
        </b>
      </Stepper>
      {board.length ? (
        <Games rows={rows} rankBy="score" room={room ?? undefined} />
      ) : (
        <p class="muted">{t(isToday && today.counts ? "club.played.none" : "club.day.empty")}</p>
      )}
      {more}
      {!isToday && board.length > 0 && (
        <Button look="quiet small" icon="eye" href={`/r/${room}`}>
          {t("club.day.games")}
        </Button>
      )}
    </Section>
  );
}
