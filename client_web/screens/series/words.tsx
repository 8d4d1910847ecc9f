/** What follows from a series' frame, and the wording that its page, lists and the big screen share. */

import { nameText } from "../../components/Player";
import { BOT_LEVELS, type SeriesFrame, type SeriesRow, type SeriesSummary } from "../../generated/protocol";
import { useNow } from "../../net/hooks";
import { formatMoment } from "../../text/dates";
import { formatTime, joined, language, t } from "../../text/text";

const DAY_MS = 86_400_000;

/** The round that is running, or else the one to come. */
export const roundInHand = ({ state, round }: SeriesSummary) =>
  state === "finished" ? 1 : state === "playing" ? round : round + 1;

/** Those who have points and a place, best first. Nobody gets a medal without both. */
export const scorers = ({ table }: SeriesFrame) => table.filter(({ points, rank }) => points > 0 && rank);

/** Those who would be dealt in now. */
export const present = ({ table, qualifiers }: SeriesFrame) =>
  table.filter(
    ({ player, play, left, online, bot }) =>
      play && !left && (bot || (online && (qualifiers?.includes(player) ?? true))),
  );

type Titled = Pick<SeriesSummary, "name" | "host_name"> &
  Partial<Pick<SeriesSummary, "club_name" | "qualify">>;

export function seriesTitle({ name, host_name, club_name, qualify }: Titled) {
  if (name) return name;
  if (club_name) return t(qualify ? "series.final" : "series.night", { club: club_name });
  return host_name ? t("series.of", { name: host_name }) : t("series");
}

/** "Round 2 of 5". */
export function roundText({ final, rounds }: Pick<SeriesSummary, "final" | "rounds">, round: number) {
  if (final) return t("round.final");
  return rounds ? t("round.of", { round, total: rounds }) : t("round", { round });
}

export const pointsText = ({ points }: { points: number }) =>
  `${points} ${t("member.points", { count: points })}`;

export const namesText = (members: SeriesRow[], among = members) =>
  new Intl.ListFormat(language()).format(members.map((member) => nameText(member, among)));

/** "Ann is the champion", or who shares the title. A title that was given stays, whatever the totals say later. */
export function championText({ champions, table, round }: SeriesFrame) {
  const best = (round > 0 && champions[0]?.players) || [];
  if (!best.length) return t("series.finished");
  return t(best.length > 1 ? "champion.shared" : "champion", { name: namesText(best, table) });
}

/** The champions before this evening's. */
export const earlierChampions = ({ state, champions, round }: SeriesFrame) =>
  champions.slice(state === "finished" && round > 0 ? 1 : 0).filter(({ players }) => players.length);

/** "Starts in 4:59", or the date if that is over a day away. */
export function StartsIn({ at }: { at: number }) {
  const left = at - useNow(250);
  const soon = left > 0 ? t("start.in", { time: formatTime(left + 999) }) : t("start.due");
  return <span role="timer">{left > DAY_MS ? t("start.on", { time: formatMoment(at) }) : soon}</span>;
}

/** What happens next, for someone who cannot start a round themselves. */
export function NextStep({ series }: { series: SeriesFrame }) {
  const round = roundInHand(series);
  if (series.state === "playing") return t("series.running", { round: roundText(series, round) });
  if (series.next_at) return <StartsIn at={series.next_at} />;
  const starter = series.table.find(({ player }) => player === (series.deputy ?? series.host));
  const name = starter ? nameText(starter, series.table) : series.host_name || t("nameless");
  return t(series.state === "finished" ? "next.again" : "next.waitFor", { name, round });
}

/** A member's team and role, and why they would not be dealt in. */
export function memberNote({ host, qualifiers }: SeriesFrame, member: SeriesRow) {
  const { player, online, bot, play, left, level, team } = member;
  const out =
    qualifiers && !bot && !qualifiers.includes(player) ? t("member.watches") : !play && t("member.out");
  return joined(
    team,
    player === host && t("lobby.host"),
    BOT_LEVELS.map((each) => each === level && t(`bot.${each}`)).find(Boolean),
    left ? t("member.left") : out || (!online && !bot && t("away")),
  );
}
