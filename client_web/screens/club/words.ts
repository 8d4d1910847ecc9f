import { nameText } from "../../components/Player";
import { outsideAddress } from "../../components/Share";
import type { ClubFrame, Season } from "../../generated/protocol";
import { formatMonth, shiftDate } from "../../text/dates";
import { joined, locale, t } from "../../text/text";

const MEDALS = ["🥇", "🥈", "🥉"];
const COPIED_ROWS = 25;

/** A calendar month by its name, and any other season by its dates. */
export function seasonName({ start, end }: Season) {
  if (start.endsWith("-01") && end === shiftDate(start, { months: 1, days: -1 }))
    return formatMonth(start.slice(0, 7));
  const format = new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeZone: "UTC" });
  return format.formatRange(new Date(start), new Date(end));
}

/** The table as text for a chat, where columns would not line up. */
export function standingsText({ club, name, period, table, team_table }: ClubFrame) {
  const line = (rank: number, who: string, points: number) =>
    `${MEDALS[rank - 1] ?? `${rank}.`} ${who} – ${t("club.points", { count: points })}`;
  const players = table.flatMap((row) => (row.rank ? line(row.rank, nameText(row, table), row.points) : []));
  const teams = team_table
    .filter(({ points }) => points)
    .map(({ rank, team, points }) => line(rank, team, points));
  const more = players.length - COPIED_ROWS;
  return [
    [
      joined(name, seasonName(period)),
      ...players.slice(0, COPIED_ROWS),
      ...(more > 0 ? [t("club.more", { count: more })] : []),
    ],
    teams.length ? [t("club.teams"), ...teams] : [],
    [outsideAddress(`/c/${club}`)],
  ]
    .filter((lines) => lines.length)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
