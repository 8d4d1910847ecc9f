import "./track.css";
import type { ComponentChildren } from "preact";
import { hue, nameText } from "../../components/Player";
import { joined, t } from "../../text/text";
import { isOut, type Runner } from "./race-view";
import { figureText } from "./sentences";

/** Rows of small markers under the named lanes. */
const PACK_ROWS = 5;
const PACK_LANES = 1.6;

export type Field = {
  runners: Runner[];
  rankBy: string;
  /** The hue of each player who has a team. */
  teams?: Map<string, number>;
  pinned?: string;
  onPin?: (player: string) => void;
  /** What floats over a player just now. */
  cheers?: (player: string) => ComponentChildren;
};

export const hueOf = (player: string, { teams }: Field) => teams?.get(player) ?? hue(player);

export const Marker = ({ runner }: { runner: { name: string } }) => (
  <i class="marker" data-initial={[...runner.name][0] ?? "?"} aria-hidden="true" />
);

/** A runner's place and name. Where tables can be pinned, it is the button for that. */
export function Bib({ runner, field }: { runner: Runner; field: Field }) {
  const { player, place, bot } = runner;
  const face = (
    <>
      <b>{place ?? "–"}</b>
      <bdi>{nameText(runner, field.runners)}</bdi>
      {bot && <small>{t("bot")}</small>}
      {isOut(runner) && <span class="sr-only">{t(`status.${runner.status}`)}</span>}
      <Marker runner={runner} />
    </>
  );
  if (!field.onPin) return <span class="bib">{face}</span>;
  const pin = () => field.onPin?.(player);
  return (
    <button
      type="button"
      class="bib"
      title={t("watch.pin")}
      aria-pressed={player === field.pinned}
      onClick={pin}
    >
      {face}
    </button>
  );
}

/** One track for everybody. The first few have a lane and a name, and the rest run as a pack. */
export function Track({ field, lanes }: { field: Field; lanes: number }) {
  const { runners, rankBy, cheers } = field;
  const named = Math.min(lanes, runners.length);
  const laneCount = named + (runners.length > named ? PACK_LANES : 0);
  // In the order of ids, so that a marker is never moved in the document, and can glide.
  const markers = runners
    .map((runner, at) => ({ runner, at }))
    .sort((a, b) => (a.runner.player < b.runner.player ? -1 : 1));
  return (
    <ul
      class={rankBy === "score" ? "racetrack by-moves" : "racetrack"}
      aria-label={t("standings")}
      style={{ "--lanes": laneCount, "--named": named }}
    >
      {markers.map(({ runner, at }, n) => {
        const { player, status, progress } = runner;
        const lane = at < named ? at : named + ((PACK_LANES - 0.7) * (n % PACK_ROWS)) / (PACK_ROWS - 1);
        return (
          <li
            key={player}
            class={at < named ? "named" : "pack"}
            data-status={status}
            aria-hidden={at >= named || undefined}
            style={{ "--lane": lane, "--progress": progress / 100, "--hue": hueOf(player, field) }}
          >
            <div data-runner={player} title={joined(runner.name, `${progress}%`)}>
              {at < named ? <Bib runner={runner} field={field} /> : <Marker runner={runner} />}
              {at < named && <span class="standing">{figureText(runner, rankBy)}</span>}
              {cheers?.(player)}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

/** Everybody by name, where the track has no room for that. */
export const Roster = ({ field }: { field: Field }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll
  <ol class="roster" aria-label={t("watch.everyone")} tabIndex={0}>
    {field.runners.map((runner) => (
      <li
        key={runner.player}
        data-player={runner.player}
        data-status={runner.status}
        style={{ "--hue": hueOf(runner.player, field) }}
      >
        <Bib runner={runner} field={field} />
        <span class="standing">{figureText(runner, field.rankBy)}</span>
      </li>
    ))}
  </ol>
);
