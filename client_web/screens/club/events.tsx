import { Button, Form } from "../../components/Button";
import { openDialog } from "../../components/Dialog";
import { Entries, Entry } from "../../components/Entries";
import { Field } from "../../components/fields";
import { Icon } from "../../components/Icon";
import { Section } from "../../components/Page";
import { type Person, PlayerName } from "../../components/Player";
import type { ClubFrame, SeriesSummary } from "../../generated/protocol";
import { client } from "../../net/client";
import { formatMoment, shiftDate } from "../../text/dates";
import { joined, t } from "../../text/text";
import { createSeries } from "../series/create";
import { seasonName } from "./words";

const FINALISTS = 8;
const FINAL_ROUNDS = 3;
const FINAL_WITHIN_DAYS = 14;

function planRaceNight({ club, game }: ClubFrame) {
  return openDialog(t("club.night"), (close) => (
    <Form
      class="stack"
      onSubmit={(data) =>
        createSeries({ club, game, starts_at: Date.parse(String(data.get("at"))) || null }).then(() =>
          close(),
        )
      }
    >
      <p class="muted">{t("club.night.means")}</p>
      <Field label={t("club.night.when")}>
        <input type="datetime-local" name="at" />
      </Field>
      <Button look="primary" action="call-members">
        {t("club.night.call")}
      </Button>
    </Form>
  ));
}

/** The season that a final would now be for: one that has just finished, or else the one in view. */
function seasonForFinal({ champions, today }: ClubFrame, { period, table, final }: ClubFrame) {
  const [last] = champions;
  const isRecent = last?.players.length && shiftDate(last.end, { days: FINAL_WITHIN_DAYS }) >= today.date;
  if (isRecent && !last.final && !period.finished) return last;
  return table.length > 1 && !final ? period : undefined;
}

/** Not one that was left between rounds, which may stay so for ever. */
export const isImminent = ({ state, round, next_at }: SeriesSummary) =>
  state === "playing" || next_at !== null || (state === "waiting" && !round);

function when({ state, round, next_at }: SeriesSummary) {
  if (state === "playing") return t("club.night.running", { round });
  return next_at ? formatMoment(next_at) : t(state === "finished" ? "club.night.over" : "club.night.open");
}

export function RaceNights({ club, shown }: { club: ClubFrame; shown: ClubFrame }) {
  const isOwner = club.owner === client.player && club.members.length > 1;
  const coming = club.series.filter(({ state, next_at }) => state !== "finished" || next_at);
  const listed = coming.length ? coming.slice(0, 3) : club.series.slice(0, 1);
  if (!isOwner && !listed.length) return null;

  const season = club.series.some((each) => each.qualify && isImminent(each))
    ? undefined
    : seasonForFinal(club, shown);
  const qualify = Math.min(FINALISTS, season === shown.period ? shown.table.length : club.members.length);
  const startFinal = () =>
    createSeries({ club: club.club, game: club.game, qualify, date: season?.start, rounds: FINAL_ROUNDS });
  return (
    <Section
      title={t("club.nights")}
      aside={
        isOwner && (
          <Button look="small" icon="plus" action="race-night" onClick={() => planRaceNight(club)}>
            {t("club.night")}
          </Button>
        )
      }
    >
      {listed.length > 0 && (
        <Entries>
          {listed.map((each) => (
            <Entry
              key={each.series}
              href={`/s/${each.series}`}
              game={each.game}
              title={<bdi>{each.name ?? t(each.qualify ? "club.final" : "club.night")}</bdi>}
              details={[joined(each.qualify && t("club.final.top", { count: each.qualify }), when(each))]}
            />
          ))}
        </Entries>
      )}
      {isOwner && season && (
        <>
          <Button
            look={season.end < club.today.date ? "primary" : ""}
            icon="trophy"
            action="start-final"
            onClick={startFinal}
          >
            {t("club.final.start", { count: qualify })}
          </Button>
          <small class="muted">
            {t("club.final.means", { season: seasonName(season), rounds: FINAL_ROUNDS })}
          </small>
        </>
      )}
    </Section>
  );
}

const names = (people: Person[], among: Person[]) =>
  people.map((person) => <PlayerName key={person.player} person={person} among={among} link />);

export const FinalWinners = ({ final, members }: Pick<ClubFrame, "final" | "members">) =>
  final?.length ? (
    <p class="actions" data-final>
      <small class="muted">{t("club.final")}</small>
      {names(final, members)}
    </p>
  ) : null;

export function Champions({ club: { champions, members } }: { club: ClubFrame }) {
  const titles = champions.filter(({ players }) => players.length);
  if (!titles.length) return null;
  return (
    <Section title={t("club.champions")}>
      <ul class="club-list club-titles">
        {titles.map((title) => (
          <li key={title.start}>
            <Icon name="trophy" />
            <div>
              <p class="over">{seasonName(title)}</p>
              <p class="actions">{names(title.players, members)}</p>
              {title.teams.length > 0 && (
                <p>
                  <small class="muted">{t("teams.theirs")}</small>{" "}
                  <bdi>{title.teams.map(({ team }) => team).join(", ")}</bdi>
                </p>
              )}
              <FinalWinners final={title.final} members={members} />
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
