import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Empty, Section } from "../../components/Page";
import { Ranking, Stepper } from "../../components/Ranking";
import { copy } from "../../components/Share";
import type { ClubFrame, ClubRow } from "../../generated/protocol";
import { download } from "../../net/http";
import { link } from "../../net/link";
import { formatDay, shiftDate } from "../../text/dates";
import { joined, t } from "../../text/text";
import { Games } from "../results/Leaderboard";
import { seasonName, standingsText } from "./words";

const SHORT_LIST = 10;

type Props = { club: ClubFrame; onShow: (date: string) => void };

/** The first rows and the player's own, with the button that shows the rest. */
export function useShortList<Row extends { player: string }>(rows: Row[], size = SHORT_LIST) {
  const [all, setAll] = useState(false);
  if (all || rows.length <= size + 2) return [rows, null] as const;
  const more = (
    <Button look="quiet small" icon="down" action="show-all" onClick={() => setAll(true)}>
      {t("club.showAll", { count: rows.length })}
    </Button>
  );
  return [rows.filter(({ player }, at) => at < size || player === link.player), more] as const;
}

function Moved({ row: { rank, last_rank } }: { row: ClubRow }) {
  if (!rank || !last_rank || rank === last_rank) return null;
  const [way, count] = [rank < last_rank ? "up" : "down", Math.abs(rank - last_rank)] as const;
  return (
    <span class={`moved ${way}`} role="img" aria-label={t(`club.moved.${way}`, { count })}>
      {way === "up" ? "▲" : "▼"}
      {count}
    </span>
  );
}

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
  const csv = () =>
    download(`/api/clubs/${club.club}/table.csv?date=${club.date}`, `${club.name} ${period.start}.csv`);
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
      {table.length ? (
        <Ranking
          rows={rows}
          among={table}
          link
          heading={t("club.column.points")}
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
        <div class="actions">
          <Button look="small" icon="copy" action="copy-standings" onClick={() => copy(standingsText(club))}>
            {t("club.copy")}
          </Button>
          <Button look="quiet small" icon="download" action="csv" onClick={csv}>
            CSV
          </Button>
        </div>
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
