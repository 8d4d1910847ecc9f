import "./recap.css";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import type { Recap as RecapFrame, RoomFrame, Step } from "../../generated/protocol";
import { useLatest } from "../../lib/hooks";
import { formatTime, t } from "../../text/text";
import { fetchGame } from "../replay/fetch-game";
import { Broadcast } from "./Broadcast";
import { viewOfScene } from "./race-view";
import { sentence } from "./sentences";

/** How long the last scene stays, where something follows. */
const LAST_SCENE_MS = 4000;
/** A scene that stays this long has time for its cards to slide. */
const SLOW_MS = 300;

/** The games whose tables the recap shows, which it does not wait for. */
function useGames({ room, players, scenes }: RecapFrame) {
  const [games, setGames] = useState(new Map<string, Step[]>());
  useEffect(() => {
    const life = new AbortController();
    async function fetchAll() {
      for (const n of new Set(scenes.flatMap(([, scene]) => scene.focus))) {
        const { positions } = await fetchGame(room, players[n].player, life.signal);
        setGames((before) => new Map(before).set(players[n].player, positions));
      }
    }
    // A game that was struck meanwhile leaves its table empty.
    fetchAll().catch(() => {});
    return () => life.abort();
  }, []);
  return games;
}

type Props = {
  room: Pick<RoomFrame, "game" | "rank_by">;
  recap: RecapFrame;
  teams?: Map<string, number>;
  sound?: boolean;
  onEnd?: () => unknown;
};

/** A finished room, played again as a race. It fills its positioned parent. */
export function Recap({ room, recap, teams, sound, onEnd }: Props) {
  const { scenes, players } = recap;
  const last = scenes.length - 1;
  const [at, setAt] = useState(0);
  const [paused, setPaused] = useState(false);
  const games = useGames(recap);
  const latestOnEnd = useLatest(onEnd);
  const playing = !paused && at < last;
  const lastsMs = at < last ? scenes[at + 1][0] - scenes[at][0] : LAST_SCENE_MS;

  useEffect(() => {
    if (paused) return;
    const timer = setTimeout(() => (at < last ? setAt(at + 1) : latestOnEnd.current?.()), lastsMs);
    return () => clearTimeout(timer);
  }, [at, paused]);

  const scene = scenes[at][1];
  const soFar = scenes.slice(0, at + 1).map(([, each]) => each);
  const [ends, moments] = [soFar.flatMap((each) => each.ends), soFar.flatMap((each) => each.moments)];
  const view = viewOfScene({ ...scene, ends, moments }, players, at === last);
  const movesOf = (player: string) => view.runners.find((runner) => runner.player === player)?.moves ?? 0;
  const winsNow = scene.moments.some((each) => each.kind === "finish" && each.player === players[0].player);
  const told = scenes.flatMap(([, each], index) => each.moments.map((moment) => ({ moment, index })));

  function toggle() {
    if (at === last) setAt(0);
    setPaused(playing);
  }

  function scrubTo(index: number) {
    setPaused(true);
    setAt(index);
  }

  return (
    <div class="recap" data-view="recap">
      <div>
        <Broadcast
          {...{ view, teams, sound }}
          game={room.game}
          rankBy={room.rank_by}
          pilesOf={(player) => games.get(player)?.[movesOf(player)]?.piles}
          fanfare={winsNow || at === last}
          timeLapse={lastsMs < SLOW_MS}
        />
      </div>
      <div class="scrubber">
        <Button
          look="gold"
          action="play"
          icon={playing ? "pause" : at === last ? "again" : "play"}
          label={t(playing ? "replay.pause" : "replay.play")}
          onClick={toggle}
        />
        <div class="timeline">
          <div class="marks" aria-hidden="true">
            {told.map(({ moment, index }) => (
              <i
                key={index}
                data-mark={moment.kind === "finish" ? "finish" : "moment"}
                title={sentence(moment, players, room.rank_by)}
                style={{ left: `${(100 * index) / last}%` }}
              />
            ))}
          </div>
          <input
            type="range"
            max={last}
            value={at}
            aria-label={t("recap.position")}
            aria-valuetext={formatTime(scene.clock_ms)}
            onInput={({ currentTarget }) => scrubTo(currentTarget.valueAsNumber)}
          />
        </div>
        <b class="race-clock">{formatTime(scene.clock_ms)}</b>
      </div>
    </div>
  );
}
