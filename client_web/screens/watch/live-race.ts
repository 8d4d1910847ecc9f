import { useLayoutEffect, useState } from "preact/hooks";
import type { SceneFrame } from "../../generated/protocol";
import { usePush } from "../../net/hooks";
import type { RoomController } from "../room/controller";
import { useHeld } from "../room/hooks";
import { type Moment, viewOfRows, viewOfScene } from "./race-view";

/** How long the result stays up before the screen moves on. */
const LINGER_MS = 6000;

type Shown = SceneFrame & { players: string[] };
export type LiveRace = ReturnType<typeof useLiveRace>;

/** The latest, and the last change of lead, of which the finish tells. */
function worthKeeping(moments: Moment[]) {
  const lead = moments.findLast(({ kind }) => kind === "lead");
  return moments.filter((moment) => moment === lead || moment === moments.at(-1));
}

function next(last: Shown | undefined, frame: SceneFrame): Shown | undefined {
  if (frame.first) return { ...frame, players: frame.players ?? [] };
  if (!last) return last;
  const ends = [...last.scene.ends, ...frame.scene.ends];
  const moments = worthKeeping([...last.scene.moments, ...frame.scene.moments]);
  return { ...frame, players: frame.players ?? last.players, scene: { ...frame.scene, ends, moments } };
}

/**
 * A running race as its spectators may see it. With a delay, the room's own rows are ahead of the scenes, so
 * nothing but names is taken from them. In a `hurry`, the result does not linger.
 */
export function useLiveRace(controller: RoomController, onOver: () => unknown, hurry = false) {
  const { room, rows, watching } = controller;
  const [shown, setShown] = useState<Shown>();
  const directed = room.mode === "live";
  const cards = shown?.tables ?? (watching?.tables !== false && !room.sealed);
  const delay_s = shown?.delay_s ?? (cards ? room.watch_delay_s : 0);

  usePush("scene", (frame) => frame.room === room.room && setShown((last) => next(last, frame)));
  useLayoutEffect(() => {
    if (directed && !watching?.scenes) controller.follow({ ...watching, scenes: true });
  }, []);

  // A finished room sends nothing after a reconnection, so the last scene may never come.
  const mustBeOver = useHeld(room.state === "finished", 1000 * delay_s + (shown ? LINGER_MS : 0) + 2000);
  const done = useHeld(Boolean(shown?.over), LINGER_MS) || mustBeOver || (hurry && shown?.over);
  useLayoutEffect(() => void (done && onOver()), [done]);

  const byId = new Map(rows.map((row) => [row.player, row]));
  const people = shown?.players.map((player) => byId.get(player) ?? { player, name: "" }) ?? [];
  const atTheStart = () => rows.map((row) => ({ ...row, moves: 0, progress: 0, status: "playing" as const }));
  return {
    controller,
    cards,
    delay_s,
    view: shown ? viewOfScene(shown.scene, people, shown.over) : viewOfRows(directed ? atTheStart() : rows),
    /** The race's clock on this screen. It is below zero until the start has been shown. */
    clock: () =>
      shown?.over ? shown.scene.clock_ms : controller.now() - (room.starts_at ?? 0) - 1000 * delay_s,
  };
}
