import "./race.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { hue, PlayerName } from "../../components/Player";
import { useListener } from "../../lib/hooks";
import { client } from "../../net/client";
import { formatTime, t } from "../../text/text";
import { timeDigits } from "../room/digits";
import type { Lane } from "./ghosts";

const GLIDE = { duration: 350, easing: "ease-in-out" };

/** The rows that get a lane: the player with the rivals just ahead and behind, and as many leaders as fit. */
function fitting(rows: Lane[], capacity: number) {
  const own = rows.findIndex((row) => row.player === client.player);
  if (own + 1 < capacity) return rows.slice(0, capacity);
  const near = rows.slice(Math.max(0, own - 1), own + 2);
  return [...rows.slice(0, Math.max(0, capacity - near.length)), ...near];
}

function note({ status, online, ghost, bot, score }: Lane) {
  if (status !== "playing" && status !== "won") return t(`status.${status}`);
  return status === "playing" && !online && !ghost && !bot ? t("away") : t("lane.score", { score });
}

/** Slides each item of a list from where it was to where it is, whenever `order` changes. */
function useGlide(order: string) {
  const list = useRef<HTMLOListElement>(null);
  const places = useRef(new WeakMap<Element, [number, number]>());
  useLayoutEffect(() => {
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const lane of list.current?.querySelectorAll("li") ?? []) {
      const [x, y] = [lane.offsetLeft, lane.offsetTop];
      const [fromX, fromY] = places.current.get(lane) ?? [x, y];
      places.current.set(lane, [x, y]);
      if (!calm && (fromX !== x || fromY !== y))
        lane.animate({ translate: [`${fromX - x}px ${fromY - y}px`, "0 0"] }, GLIDE);
    }
  }, [order]);
  return list;
}

type Props = { lanes: Lane[]; total?: number; cheers?: Record<string, string>; onMore: () => void };

/** A lane for each player, in order. How many fit is up to the style sheet's `--lanes`. */
export function Lanes({ lanes, total = lanes.length, cheers = {}, onMore }: Props) {
  const [capacity, setCapacity] = useState(4);
  const shown = fitting(lanes, capacity);
  const list = useGlide(`${capacity} ${shown.map(({ player }) => player)}`);
  const measure = () =>
    list.current && setCapacity(Number(getComputedStyle(list.current).getPropertyValue("--lanes")));
  useListener(window, "resize", measure);
  useLayoutEffect(() => void measure(), []);
  const digits = timeDigits(shown.filter(({ status }) => status === "won"));

  return (
    <div class="lanes">
      <ol aria-label={t("standings")} ref={list}>
        {shown.map((row) => (
          <li
            key={row.player}
            data-player={row.player}
            data-status={row.status}
            class={row.player === client.player ? "mine" : row.ghost ? "ghost" : undefined}
            style={{ "--hue": hue(row.player) }}
          >
            <b class="place">{row.rank}</b>
            <PlayerName person={row} among={lanes} />
            <b data-lane="state">
              {row.status === "won" ? formatTime(row.time_ms, digits) : `${row.progress}%`}
            </b>
            <small>
              <span data-lane="moves">{t("lane.moves", { count: row.moves })}</span>
              <span data-lane="score">{note(row)}</span>
            </small>
            <span class="track">
              <i style={{ translate: `${row.progress - 100}%` }} />
            </span>
            {cheers[row.player] && (
              <span class="cheer" aria-hidden="true">
                {cheers[row.player]}
              </span>
            )}
          </li>
        ))}
      </ol>
      {shown.length < total && (
        <Button look="quiet small" onClick={onMore}>{`+${total - shown.length}`}</Button>
      )}
    </div>
  );
}
