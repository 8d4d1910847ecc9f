import { useState } from "preact/hooks";
import { Icon } from "../../components/Icon";
import { Stepper } from "../../components/Ranking";
import type { CalendarDay } from "../../generated/protocol";
import { useRequest } from "../../net/hooks";
import { formatDay, formatMonth, shiftDate } from "../../text/dates";
import { joined, locale, t } from "../../text/text";

/** The day that starts a week where the player lives: 1 for Monday, to 7 for Sunday. */
function firstWeekday() {
  const place: Intl.Locale & { getWeekInfo?(): { firstDay: number } } = new Intl.Locale(locale());
  return place.getWeekInfo?.().firstDay ?? 1;
}

/** Only a game that counts has a rank. */
const markOf = (day?: CalendarDay) =>
  day?.you?.rank ? (day.you.status === "won" ? "won" : "played") : undefined;

/** A month of one game's deals. A day that had one leads to its board, and a full month earns a medal. */
export function Calendar({ game, chosen, today }: { game: string; chosen: string; today: string }) {
  const [wanted, setWanted] = useState(chosen.slice(0, 7));
  const { reply } = useRequest("calendar", { game, month: wanted }, { optional: true });
  if (!reply) return null;
  const { month, days } = reply;
  const first = `${month}-01`;
  const dates = Array.from({ length: 31 }, (_, days) => shiftDate(first, { days })).filter((date) =>
    date.startsWith(month),
  );
  const blanks = (new Date(first).getUTCDay() - firstWeekday() + 7) % 7;
  const weekdays = Array.from({ length: 7 }, (_, at) =>
    formatDay(shiftDate(first, { days: at - blanks }), { weekday: "short" }),
  );
  const marks = days.flatMap((day) => markOf(day) ?? []);
  const medal = marks.length === dates.length && (marks.includes("played") ? "silver" : "gold");
  const turn = (months: number) => () => setWanted(shiftDate(first, { months }).slice(0, 7));

  function square(date: string, at: number) {
    const day = days.find((each) => each.date === date);
    const mark = markOf(day);
    const style = at === 0 ? { gridColumnStart: blanks + 1 } : undefined;
    if (!day && date !== today)
      return (
        <span key={date} style={style}>
          {at + 1}
        </span>
      );
    const label = joined(
      formatDay(date),
      mark && t(`calendar.${mark}`),
      t("players", { count: day?.total ?? 0 }),
    );
    return (
      <a
        key={date}
        style={style}
        href={`/daily/${game}${date === today ? "" : `/${date}`}`}
        data-mark={mark}
        aria-label={label}
        aria-current={date === chosen ? "date" : undefined}
      >
        {at + 1}
      </a>
    );
  }

  return (
    <section class="sheet calendar">
      <Stepper back={turn(-1)} next={!today.startsWith(month) && turn(1)}>
        <h2>{formatMonth(month)}</h2>
      </Stepper>
      <div class="days">
        {weekdays.map((name) => (
          <small key={name} aria-hidden="true">
            {name}
          </small>
        ))}
        {dates.map(square)}
      </div>
      <p class="month-medal">
        <span class="medal" data-metal={medal || undefined}>
          <Icon name="medal" />
        </span>
        {medal ? t(`medal.${medal}`) : t("medal.progress", { played: marks.length, total: dates.length })}
      </p>
    </section>
  );
}
