/** All that there is to watch on this server. */

import { useEffect, useState } from "preact/hooks";
import { GAMES, gameName } from "../../games/catalogue";
import type { ListedRoom, SeriesSummary } from "../../generated/protocol";
import { client } from "../../net/client";
import { useRequest } from "../../net/hooks";
import { formatDay, formatMoment, shiftDate } from "../../text/dates";
import { joined, t } from "../../text/text";
import { roundText, seriesTitle } from "../series/words";

const DAILIES_EVERY_MS = 60_000;

export type Feature = {
  kind: "live" | "open" | "recap";
  room: string;
  series: string | null;
  /** Someone plays it alone. */
  alone?: boolean;
  href: string;
  game: string;
  rankBy: string;
  title: string;
  details: string;
};

function ofRoom(room: ListedRoom): Feature {
  const { game, state, host_name, players, date, starts_at } = room;
  const over = state === "finished";
  const when = over
    ? starts_at && !date && formatMoment(starts_at)
    : t(state === "lobby" ? "series.waiting" : "watch.playing");
  const host = t(room.mode === "solo" ? "watch.solo" : "watch.race", { name: host_name || t("nameless") });
  return {
    kind: over ? "recap" : state === "lobby" || room.mode === "open" ? "open" : "live",
    room: room.room,
    series: room.series,
    alone: room.mode === "solo",
    href: `/r/${room.room}/${over ? "recap" : "watch"}`,
    game,
    rankBy: room.rank_by,
    title: date ? t("watch.daily", { date: formatDay(date) }) : host,
    details: joined(
      gameName(game),
      t("players", { count: players }),
      room.round && t("round", { round: room.round }),
      when,
    ),
  };
}

function ofRound(series: SeriesSummary, room: string): Feature {
  const game = series.round_game ?? series.game;
  return {
    kind: "live",
    room,
    series: series.series,
    href: `/s/${series.series}?watch`,
    game,
    rankBy: series.rank_by,
    title: seriesTitle(series),
    details: joined(gameName(game), roundText(series, series.round)),
  };
}

function ofDaily(game: string, room: string, total: number, date?: string): Feature {
  return {
    kind: date ? "recap" : "open",
    room,
    series: null,
    href: date ? `/r/${room}/recap` : `/daily/${game}`,
    game,
    rankBy: "score",
    title: date ? t("watch.daily", { date: formatDay(date) }) : t("mode.daily"),
    details: joined(gameName(game), t("players", { count: total })),
  };
}

/** The last finished daily of each game that anybody played. The server lists only those with two games. */
async function lastDailies(today: string) {
  const months = [...new Set([shiftDate(today, { months: -1 }), today].map((date) => date.slice(0, 7)))];
  const found = GAMES.map(async (game) => {
    const calendars = await Promise.all(months.map((month) => client.ask("calendar", { game, month })));
    const day = calendars
      .flatMap(({ days }) => days)
      .findLast(({ total, replays_at }) => total && !replays_at);
    return day?.room ? [ofDaily(game, day.room, day.total, day.date)] : [];
  });
  return (await Promise.all(found)).flat();
}

export function useProgramme(every: number) {
  const { reply: listed } = useRequest("rooms", {}, { every });
  const { reply: today } = useRequest("today", {}, { every: DAILIES_EVERY_MS });
  const [older, setOlder] = useState<Feature[]>([]);
  const lacksRecaps = listed?.recent.length === 0;
  useEffect(
    () => void (lacksRecaps && today && lastDailies(today.date).then(setOlder)),
    [lacksRecaps, today?.date],
  );
  if (!listed || !today) return undefined;

  const rooms = listed.rooms.map(ofRoom);
  const rounds = listed.series.flatMap((each) =>
    each.state === "playing" && each.room ? [ofRound(each, each.room)] : [],
  );
  return {
    series: listed.series,
    live: [...rounds, ...rooms.filter(({ kind }) => kind === "live")],
    waiting: rooms.filter(({ kind }) => kind === "open"),
    dailies: today.dailies.flatMap(({ game, room, total }) =>
      room && total ? [ofDaily(game, room, total)] : [],
    ),
    recaps: lacksRecaps ? older : listed.recent.map(ofRoom),
  };
}
