import { recall, remember } from "../storage.js";
import { kindOf } from "./kinds.js";
import { State, Status } from "./states.js";

/**
 * The commitment that this browser saw for a room, to hold against the seed once that is revealed.
 * `early`: it was seen before any card. `settled`: the lobby was over, so it may no longer change.
 * @typedef {{room: string, commitment: string, early: boolean, settled: boolean}} Sighting
 */

const KEPT = 100;

/** @returns {Sighting[]} */
const sightings = () => recall("commitments") ?? [];

/** @param {string} code */
export const sightingOf = (code) => sightings().find(({ room }) => room === code);

/**
 * @param {import("../protocol.js").Room} frame
 * @param {import("../protocol.js").Status | null} status
 */
export function noteCommitment(frame, status) {
  const { room, state, commitment } = frame;
  const before = sightingOf(room);
  if (state === State.FINISHED || before?.settled) return;
  const unstarted = state !== State.PLAYING || status === Status.WAITING || (kindOf(frame).closes && !status);
  const early = unstarted || before?.commitment === commitment;
  const others = sightings().filter((sighting) => sighting.room !== room);
  remember(
    "commitments",
    [{ room, commitment, early, settled: state !== State.LOBBY }, ...others].slice(0, KEPT),
  );
}
