import type { RoomFrame, Status } from "../../generated/protocol";
import { recall, remember } from "../../lib/storage";
import { isOpen } from "./kinds";

/**
 * The commitment that this browser saw for a room, to hold against the seed once that is revealed.
 * `early`: it was seen before any card. `settled`: the lobby was over, so it may no longer change.
 */
type Sighting = { room: string; commitment: string; early: boolean; settled: boolean };

const KEPT = 100;

const sightings = () => recall<Sighting[]>("commitments") ?? [];

export const sightingOf = (code: string) => sightings().find(({ room }) => room === code);

export function noteCommitment(frame: RoomFrame, status: Status | null) {
  const { room, state, commitment } = frame;
  const before = sightingOf(room);
  if (state === "finished" || before?.settled) return;
  const unstarted = state !== "playing" || status === "waiting" || (isOpen(frame) && !status);
  const early = unstarted || before?.commitment === commitment;
  const others = sightings().filter((sighting) => sighting.room !== room);
  remember(
    "commitments",
    [{ room, commitment, early, settled: state !== "lobby" }, ...others].slice(0, KEPT),
  );
}
