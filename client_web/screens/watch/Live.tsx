import { client } from "../../net/client";
import { useNow } from "../../net/hooks";
import { formatDuration, formatTime, joined, t } from "../../text/text";
import { useHeld } from "../room/hooks";
import { Countdown } from "../stage/Countdown";
import { useCheers } from "../stage/Reactions";
import { Broadcast } from "./Broadcast";
import type { LiveRace } from "./live-race";
import { winnerOf } from "./race-view";
import type { Field } from "./Track";

const FANFARE_MS = 7000;
const CLOSING_MS = 30_000;
const MOST_CHEERS = 8;

type Props = Pick<Field, "teams" | "pinned" | "onPin"> & { race: LiveRace; sound: boolean };

/** A running race, from its countdown to its finish. It fills its positioned parent. */
export function Live({ race: { controller, view, cards, delay_s }, ...rest }: Props) {
  const { room, tables, code } = controller;
  const cheers = useCheers(code);
  const celebrated = useHeld(Boolean(winnerOf(view, room.rank_by)), FANFARE_MS);
  const racers = new Set(view.runners.map(({ player }) => player));
  const fromTheSofa = Object.entries(cheers).filter(([player]) => !racers.has(player));
  const late = delay_s > 0 && t("watch.delay", { time: formatDuration(delay_s) });
  if (room.state === "countdown") return <Countdown room={controller} />;
  return (
    <>
      <Broadcast
        {...rest}
        view={view}
        game={room.game}
        rankBy={room.rank_by}
        pilesOf={cards ? (player) => tables.get(player)?.piles : undefined}
        fanfare={view.over || !celebrated}
        note={room.sealed ? t("watch.sealed") : late}
        cheers={(player) => cheers[player] && <span class="cheered">{cheers[player]}</span>}
      />
      <p class="sofa" aria-hidden="true">
        {fromTheSofa.slice(0, MOST_CHEERS).map(([player, emoji]) => (
          <span key={player} class="cheered">
            {emoji}
          </span>
        ))}
      </p>
    </>
  );
}

/** The race's clock, over the time that is left. Both are as late as the rest of the screen. */
export function RaceClock({ race: { controller, view, delay_s, clock } }: { race: LiveRace }) {
  useNow(250);
  const { room, rows } = controller;
  if (room.mode !== "live" || room.state === "countdown") return null;
  const paused = Math.abs(controller.now() - client.now()) > 250;
  const limit = 1000 * (room.time_limit_s ?? 0);
  // A person's win brings the end forward, which must not be told before the win is.
  const hasWon = (people: { status: string; bot?: boolean }[]) =>
    people.some((p) => p.status === "won" && !p.bot);
  const length = hasWon(rows) && !hasWon(view.runners) ? limit : (room.ends_at ?? 0) - (room.starts_at ?? 0);
  const left = length - Math.max(0, clock());
  const time = formatTime((clock() < 0 ? -clock() : left) + 999);
  const under =
    clock() < 0
      ? t("watch.startsIn", { time })
      : t(length < limit ? "watch.lastCall" : "watch.left", { time });
  return (
    <p class="race-time" role="timer" data-closing={(!view.over && left < CLOSING_MS) || undefined}>
      <b class="race-clock">{paused ? t("watch.paused") : formatTime(clock())}</b>
      <small>
        {joined(!view.over && under, delay_s > 0 && t("watch.late", { time: formatDuration(delay_s) }))}
      </small>
    </p>
  );
}
