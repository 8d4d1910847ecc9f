/** A race at one reading of its clock. Everything on a spectator's screen is drawn from one of these. */

import type { Person } from "../../components/Player";
import type { Finish, Row, Scene, Status } from "../../generated/protocol";

export type Moment = Scene["moments"][number];

export type Runner = Person & {
  moves: number;
  progress: number;
  status: Status;
  /** Null before a first move, and for a flagged win. */
  place: number | null;
  /** When the game ended. */
  time_ms: number;
};

export type RaceView = {
  /** Winners, then those still racing, then those who are out. Each group has its best first. */
  runners: Runner[];
  /** Whose tables matter most. */
  focus: string[];
  /** What has been told, with the latest last. */
  moments: Moment[];
  over: boolean;
};

export const isOut = ({ status }: Runner) => status === "resigned" || status === "timeout";

const racingFirst = (runners: Runner[]) => runners.toSorted((a, b) => Number(isOut(a)) - Number(isOut(b)));

/** `scene.ends` must hold every ending so far. `people` are in the order by which the scene numbers them. */
export function viewOfScene(scene: Scene, people: Person[], over: boolean): RaceView {
  const ends = new Map<string, Finish>(scene.ends.map((end) => [end.player, end]));
  const runners = scene.rows.map(([n, moves, progress], at): Runner => {
    const { player, name, bot } = people[n];
    const end = ends.get(player);
    const place = moves > 0 && end?.rank !== null ? at + 1 : null;
    const status = end?.status ?? "playing";
    return { player, name, bot, moves, progress, status, place, time_ms: end?.time_ms ?? 0 };
  });
  const focus = scene.focus.map((n) => people[n].player);
  return { runners: racingFirst(runners), focus, moments: scene.moments, over };
}

/** For games that share no clock, and so have no scenes. */
export function viewOfRows(rows: Row[]): RaceView {
  const runners = rows.map((row, at) => ({ ...row, place: row.moves > 0 && !row.flagged ? at + 1 : null }));
  return { runners: racingFirst(runners), focus: [], moments: [], over: false };
}

/** Whoever nobody can overtake any more. Where moves rank, that is known only at the end. */
export function winnerOf({ runners, over }: RaceView, rankBy: string) {
  const first = runners.find(({ place }) => place === 1);
  const decided = first?.status === "won" ? over || rankBy === "time" : over && runners.length > 1;
  return decided ? first : undefined;
}
