import "./broadcast.css";
import { useEffect } from "preact/hooks";
import { Icon } from "../../components/Icon";
import { nameText } from "../../components/Player";
import type { Piles } from "../../games/cards";
import { playSound } from "../../table/sound";
import { TableView } from "../../table/TableView";
import { formatTime, joined, t } from "../../text/text";
import { isOut, type Moment, type RaceView, type Runner, winnerOf } from "./race-view";
import { figureText, sentence } from "./sentences";
import { Bib, type Field, hueOf, Marker, Roster, Track } from "./Track";

/** How many have a lane of their own: all of a field up to `all`, and else the `best`. */
const LANES = { cards: { all: 4, best: 3 }, plain: { all: 12, best: 8 } };
const ROSTER_ROWS = 25;
const MOST_ROSTER_ROWS = 36;
const SOUNDS: Partial<Record<Moment["kind"], string>> = {
  lead: "lead",
  breakthrough: "run",
  dead_end: "refused",
  undos: "undo",
};

type Props = Omit<Field, "runners"> & {
  view: RaceView;
  game: string;
  /** Each player's cards, at the view's own moment. Left out where none may be shown. */
  pilesOf?: (player: string) => Piles | undefined;
  /** Whether the winner is being celebrated just now. */
  fanfare: boolean;
  /** Said with the terms of the race, until something has happened. */
  note?: string | false;
  sound?: boolean;
  /** The tables skip moves, so cards do not slide. */
  timeLapse?: boolean;
};

/** The directed view of a race: the track, the tables that matter, a line of commentary, and the finish. */
export function Broadcast({ view, game, pilesOf, fanfare, note, sound, timeLapse, ...rest }: Props) {
  const { runners, focus, moments } = view;
  const field = { ...rest, runners };
  const { all, best } = pilesOf ? LANES.cards : LANES.plain;
  const lanes = runners.length <= all ? all : best;
  const winner = winnerOf(view, field.rankBy);
  const latest = moments.at(-1);
  const shown = [...new Set([field.pinned, ...focus])]
    .flatMap((player) => runners.find((runner) => runner.player === player) ?? [])
    .slice(0, 2);
  const columns = Math.min(pilesOf ? 2 : 4, Math.ceil(runners.length / ROSTER_ROWS));

  useEffect(() => void (sound && latest && playSound(SOUNDS[latest.kind] ?? "tick")), [latest]);
  useEffect(() => void (sound && winner && playSound("win")), [winner?.player]);

  const style = {
    "--racers": Math.min(runners.length, lanes + 1.6),
    "--columns": columns,
    "--rows": Math.min(MOST_ROSTER_ROWS, Math.ceil(runners.length / columns)),
  };
  return (
    <div class={timeLapse ? "broadcast time-lapse" : "broadcast"} style={style}>
      <div class={pilesOf ? "race-view with-cards" : "race-view"}>
        <Track field={field} lanes={lanes} />
        {pilesOf && (
          <div class="tables">
            {shown.map((runner) => (
              <Tile
                key={runner.player}
                {...{ runner, field, game, timeLapse }}
                piles={pilesOf(runner.player)}
              />
            ))}
          </div>
        )}
        {winner && <Victory winner={winner} field={field} moments={moments} large={fanfare} />}
        <p class="commentary" role="status">
          {latest ? (
            <span key={`${latest.kind} ${latest.time_ms}`} data-moment={latest.kind}>
              <time>{formatTime(latest.time_ms)}</time> {sentence(latest, runners, field.rankBy)}
            </span>
          ) : (
            <span>
              {t(field.rankBy === "time" ? "watch.opening.time" : "watch.opening.score")} {note}
            </span>
          )}
        </p>
      </div>
      {runners.length > lanes && <Roster field={field} />}
    </div>
  );
}

type TileProps = { runner: Runner; field: Field; game: string; piles?: Piles; timeLapse?: boolean };

export function Tile({ runner, field, game, piles, timeLapse }: TileProps) {
  const { player, status, moves } = runner;
  return (
    <article class="tile" data-table={player} data-status={status} style={{ "--hue": hueOf(player, field) }}>
      <header>
        <Bib runner={runner} field={field} />
        <span>{joined(isOut(runner) && t(`status.${status}`), t("watch.moves", { count: moves }))}</span>
        <b>{figureText(runner, "time")}</b>
      </header>
      <div>{piles && <TableView game={game} piles={piles} animate={!timeLapse} />}</div>
    </article>
  );
}

type VictoryProps = { winner: Runner; field: Field; moments: Moment[]; large: boolean };

/** Who won, and why. It opens large, and then stays as a ribbon that nothing replaces. */
function Victory({ winner, field, moments, large }: VictoryProps) {
  const { runners, rankBy } = field;
  const second = runners.find(({ place }) => place === 2);
  const lead = moments.findLast((moment) => moment.kind === "lead");
  const cleared = winner.status === "won";
  const result = { time: formatTime(winner.time_ms), count: winner.moves, progress: winner.progress };
  return (
    <section
      class={large ? "victory large" : "victory"}
      data-winner={winner.player}
      style={{ "--hue": hueOf(winner.player, field) }}
    >
      <Icon name="trophy" />
      <h2>
        <Marker runner={winner} /> {t("victory", { name: nameText(winner, runners) })}
      </h2>
      <p>{t(cleared ? "victory.cleared" : "victory.furthest", result)}</p>
      <p class="why">
        {joined(
          rankBy === "time" &&
            lead?.player === winner.player &&
            t("victory.lead", { time: formatTime(lead.time_ms) }),
          second &&
            t("victory.second", { name: nameText(second, runners), figure: figureText(second, rankBy) }),
        )}
      </p>
    </section>
  );
}
