import "./today.css";
import { useRef } from "preact/hooks";
import { Entries, Entry } from "../../components/Entries";
import { Loading, Page, Section } from "../../components/Page";
import { chosenGame, GAMES, gameName, knownGame } from "../../games/catalogue";
import type { RoomFrame, TodaysDaily } from "../../generated/protocol";
import { useNow, useRequest } from "../../net/hooks";
import { joined, t } from "../../text/text";
import { ClubEntry } from "../friends/ClubEntry";
import { Leaderboard } from "../results/Leaderboard";
import { Calendar } from "./Calendar";
import { Featured, hasBegun, resultText } from "./Featured";

const ASK_AGAIN_MS = 5000;

/** The games that this player has played most lately come first, and the rest in the picker's order. */
const byHabit = (first: TodaysDaily, second: TodaysDaily) =>
  (second.last_played ?? "").localeCompare(first.last_played ?? "") ||
  GAMES.indexOf(first.game) - GAMES.indexOf(second.game);

function DailyEntry({ daily: { game, total, you } }: { daily: TodaysDaily }) {
  const company = you?.rank
    ? t("rank.of", { rank: you.rank, total })
    : total > 0 && t("players", { count: total });
  const state = hasBegun(you) && (you.status === "playing" ? t("resume") : resultText(you));
  return (
    <Entry href={`/daily/${game}`} game={game} title={gameName(game)} details={[joined(state, company)]} />
  );
}

export default function TodayScreen({ game: named, date }: { game?: string; date?: string }) {
  const game = knownGame(named ?? chosenGame());
  const now = useNow();
  // Once the day has ended the screen stays with it, and asks until its results are there.
  const shown = useRef<RoomFrame | undefined>(undefined);
  const ended = now >= (shown.current?.closes_at ?? Number.POSITIVE_INFINITY);
  const every = ended && shown.current?.state !== "finished" ? ASK_AGAIN_MS : undefined;
  const { reply: room } = useRequest(
    "daily",
    { game, date: date ?? (ended ? shown.current?.date : null) },
    { every },
  );
  shown.current = room;
  const { reply: today } = useRequest("today", {}, { every });
  const { reply: own } = useRequest("leaderboard", room ? { room: room.room, limit: 1 } : null, { every });
  const clubs = useRequest("clubs", {}, { optional: true }).reply?.clubs ?? [];
  if (!room || !today || !own) return <Loading />;

  const others = today.dailies.filter((daily) => daily.game !== game).sort(byHabit);
  const featured = (
    <Featured
      room={room}
      you={own.you ?? null}
      total={own.total}
      today={today}
      now={now}
      next={others.find(({ you }) => !hasBegun(you))?.game}
    />
  );
  return (
    <Page title={t("mode.daily")} hero={featured}>
      <div class="columns">
        <div class="stack">
          {clubs.length > 0 && (
            <Section title={t("today.clubs")}>
              <Entries>
                {clubs.map((club) => (
                  <ClubEntry key={club.club} club={club} />
                ))}
              </Entries>
            </Section>
          )}
          <Section title={t("board")}>
            <Leaderboard key={room.state} room={room} />
          </Section>
        </div>
        <div class="stack">
          <Calendar game={game} chosen={room.date ?? today.date} today={today.date} />
          <Section title={t("today.others")} class="dailies">
            <Entries>
              {others.map((daily) => (
                <DailyEntry key={daily.game} daily={daily} />
              ))}
            </Entries>
          </Section>
        </div>
      </div>
    </Page>
  );
}
