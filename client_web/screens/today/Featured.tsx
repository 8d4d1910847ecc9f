import { Button, Form } from "../../components/Button";
import { Suit } from "../../components/Cards";
import { Figure } from "../../components/Figure";
import { Field } from "../../components/fields";
import { GameButton } from "../../components/GamePicker";
import { Icon } from "../../components/Icon";
import { NameInput, saveName } from "../../components/Name";
import { gameName } from "../../games/catalogue";
import type { RankedRow, RoomFrame, Today } from "../../generated/protocol";
import { navigate } from "../../lib/navigation";
import { client } from "../../net/client";
import { formatDay, formatMoment } from "../../text/dates";
import { formatTime, joined, t } from "../../text/text";
import { startChallenge } from "../room/create";

type Own = Pick<RankedRow, "status" | "moves" | "progress" | "rank" | "flagged">;

export const hasBegun = <Row extends Own>(you: Row | null | undefined): you is Row =>
  Boolean(you && you.status !== "waiting");

/** What a daily is ranked by: the moves of a win, and otherwise how far it got. */
export const resultText = ({ status, moves, progress }: Own) =>
  status === "won" ? t("today.won", { count: moves }) : `${progress}%`;

/** The date as a playing card, whose rank is the day of the month. */
function DateCard({ date }: { date: string }) {
  const day = Number(date.slice(8));
  const suit = "SHCD"[day % 4];
  return (
    <time class="date-card" dateTime={date} data-suit={suit}>
      <Suit suit={suit} />
      <small>{formatDay(date, { weekday: "short" })}</small>
      <b>{day}</b>
      <small>{formatDay(date, { month: "short" })}</small>
      <Suit suit={suit} />
    </time>
  );
}

/** A newcomer first sees the name that will go on the board, and can change it. */
function Start({ room }: { room: RoomFrame }) {
  async function begin(data: FormData) {
    if (data.has("name")) await saveName(String(data.get("name")));
    await startChallenge(room.room);
  }
  return (
    <Form class="stack" onSubmit={begin}>
      {!client.me.named && (
        <Field label={t("today.name")}>
          <NameInput />
        </Field>
      )}
      <Button look="gold large" icon="play" action="start">
        {t("play")}
      </Button>
      <small class="muted">{joined(t("today.terms"), room.proven_winnable && t("proof.yes"))}</small>
    </Form>
  );
}

type Props = { room: RoomFrame; you: Own | null; total: number; today: Today; now: number; next?: string };

/** One day's deal: the way in, or how the player did and what to play next. */
export function Featured({ room, you, total, today, now, next }: Props) {
  const { game, state } = room;
  const date = room.date ?? today.date;
  const past = now >= (room.closes_at ?? 0) || state === "finished";
  const playing = you?.status === "playing" && state !== "finished";
  const over = hasBegun(you) && !playing;
  const address = `/r/${room.room}`;
  const onward = past
    ? { href: `/daily/${game}`, text: t("mode.daily") }
    : next && { href: `/daily/${next}`, text: t("result.nextDeal", { game: gameName(next) }) };
  return (
    <div class="todays">
      <DateCard date={date} />
      <div class="todays-title">
        <h1>{past ? formatDay(date, { day: "numeric", month: "long" }) : t("mode.daily")}</h1>
        <GameButton game={game} onPick={(picked) => navigate(`/daily/${picked}`)} />
      </div>
      <div class="stack todays-way">
        {over && (
          <dl class="figures">
            {you.status === "won" ? (
              <Figure value={you.moves} label={t("today.moves")} />
            ) : (
              <Figure value={`${you.progress}%`} label={t("column.progress")} />
            )}
            {you.rank && (
              <Figure
                value={<span data-stat="rank">{t("rank.of", { rank: you.rank, total })}</span>}
                label={t(state === "finished" ? "today.place" : "today.placeSoFar")}
              />
            )}
          </dl>
        )}
        {over && !you.rank && <p>{t("today.uncounted")}</p>}
        {playing && (
          <Button look="gold large" action="continue" href={address}>
            {t("resume")}
          </Button>
        )}
        {!past && !hasBegun(you) && <Start room={room} />}
        {(over || past) && !playing && (
          <div class="actions">
            {onward && (
              <Button look="gold" action="next-deal" href={onward.href}>
                {onward.text}
              </Button>
            )}
            {(over || state === "finished") && (
              <Button action="results" href={address}>
                {t(state === "finished" ? "today.results" : "result.yours")}
              </Button>
            )}
          </div>
        )}
        {past && state !== "finished" && (
          <small class="muted">{t("today.closed", { time: formatMoment(room.ends_at ?? now) })}</small>
        )}
      </div>
      <p class="todays-foot">
        {today.streak > 0 && (
          <span class="streak">
            <Icon name="flame" />
            {t("streak", { count: today.streak })}
          </span>
        )}
        {!past && (
          <span class="muted" role="timer">
            {t("today.next", { time: formatTime(today.next_at - now) })}
          </span>
        )}
      </p>
    </div>
  );
}
