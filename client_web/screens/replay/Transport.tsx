import "../watch/recap.css";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { useListener } from "../../lib/hooks";
import { formatTime, locale, t } from "../../text/text";
import type { Mark, Position } from "./games";

const SPEEDS = [0.5, 1, 2, 4, 8];
/** A replay keeps the player's rhythm, but not their long thinks, nor a blur. */
const SHORTEST_GAP_MS = 200;
const LONGEST_GAP_MS = 1500;
/** Marks that would fall closer than this share of the timeline are drawn once. */
const MARK_STEPS = 300;

export type Player = ReturnType<typeof usePlayer>;

/** Where a line of positions stands, and whether it is playing. */
export function usePlayer(first: Position[], from: number, playing: boolean) {
  const within = (line: Position[], at: number) => Math.max(0, Math.min(line.length - 1, at));
  const [state, setState] = useState({ line: first, at: within(first, from), playing, stepped: false });
  const { line, at } = state;
  return {
    ...state,
    playing: state.playing && at < line.length - 1,
    position: line[at],
    go: (to: number, playing = false) =>
      setState({ line, at: within(line, to), playing, stepped: Math.abs(to - at) === 1 }),
    load: (line: Position[], to: number, playing = false) =>
      setState({ line, at: within(line, to), playing, stepped: false }),
  };
}

function TimelineMarks({ line, marks }: { line: Position[]; marks: Mark[][] }) {
  const spots = new Map<string, [Mark, number]>();
  line.forEach(({ moves }, at) => {
    const share = Math.round((at / Math.max(1, line.length - 1)) * MARK_STEPS) / MARK_STEPS;
    if (moves !== line[at - 1]?.moves)
      for (const mark of marks[moves] ?? []) spots.set(mark + share, [mark, share]);
  });
  return (
    <div class="marks" aria-hidden="true">
      {[...spots].map(([key, [mark, share]]) => (
        <i key={key} data-mark={mark} style={{ left: `${share * 100}%` }} />
      ))}
    </div>
  );
}

/** Play, pause, step, scrub and speed. `marks` go by the number of the move. */
export function Transport({ player, marks = [] }: { player: Player; marks?: Mark[][] }) {
  const { line, at, playing, position, go } = player;
  const [speed, setSpeed] = useState(1);
  const last = line.length - 1;
  const total = line[last].moves;
  const toggle = () => go(playing || at < last ? at : 0, !playing);

  useEffect(() => {
    if (!playing) return;
    const gap = Math.max(SHORTEST_GAP_MS, Math.min(LONGEST_GAP_MS, line[at + 1].time_ms - position.time_ms));
    const timer = setTimeout(() => go(at + 1, true), gap / speed);
    return () => clearTimeout(timer);
  }, [line, at, playing, speed]);

  useListener(document, "keydown", (event: KeyboardEvent) => {
    const target = event.target as Element;
    if (target.closest("input, select, dialog") || event.altKey || event.metaKey || event.ctrlKey) return;
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (to !== undefined) go(to);
    else if (event.key === " " && !target.closest("button")) toggle();
  });

  return (
    <div class="scrubber transport">
      <Button look="quiet" icon="back" label={t("replay.back")} onClick={() => go(at - 1)} />
      <Button
        look="gold"
        action="play"
        icon={playing ? "pause" : "play"}
        label={t(playing ? "replay.pause" : "replay.play")}
        onClick={toggle}
      />
      <Button look="quiet" icon="next" label={t("replay.forward")} onClick={() => go(at + 1)} />
      <div class="timeline">
        <TimelineMarks line={line} marks={marks} />
        <input
          type="range"
          max={last}
          value={at}
          aria-label={t("replay.position")}
          aria-valuetext={t("replay.move", { at: position.moves, total })}
          onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
        />
      </div>
      <small>{`${position.moves} / ${total} · ${formatTime(position.time_ms)}`}</small>
      <select
        aria-label={t("replay.speed")}
        value={speed}
        onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
      >
        {SPEEDS.map((value) => (
          <option key={value} value={value}>{`${value.toLocaleString(locale())}×`}</option>
        ))}
      </select>
    </div>
  );
}
