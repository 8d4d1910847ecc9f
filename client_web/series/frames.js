/**
 * The shape of a `series` frame (docs/protocol-series.md), and what follows from one.
 *
 * @typedef {{
 *   rank: number, player: string, name: string, points: number, firsts: number, played: number,
 *   online: boolean, bot: boolean, play: boolean, left: boolean, seat: number, level: string | null,
 *   last_points: number, last_rank: number | null,
 * }} Member
 *
 * The short form, in lists.
 * @typedef {import("../lobby/formats.js").Rules & {
 *   series: string, rev: number, game: string, name: string | null, host: string, host_name: string,
 *   deputy: string | null, state: "waiting" | "playing" | "finished", round: number, rounds: number | null,
 *   room: string | null, final: boolean, next_at: number | null, starts_at: number | null,
 *   pause_s: number | null, handicap_s: number, late_join: boolean, sealed: boolean, public: boolean,
 *   max_undos: number | null, max_hints: number, seed: string | null, members?: number,
 * }} Summary
 *
 * @typedef {Summary & {
 *   rooms: string[], table: Member[], champions: {finished_at: number, players: Member[]}[],
 * }} Series
 */

/** @param {Summary} series */
export const isRunning = (series) => series.state === "playing";

/** @param {Summary} series */
export const isFinished = (series) => series.state === "finished";

/** The round that is running, or else the one to come. @param {Summary} series */
export function roundInHand(series) {
  if (isFinished(series)) return 1;
  return isRunning(series) ? series.round : series.round + 1;
}

/** Those who have points, best first. Nobody gets a medal without one. @param {Series} series */
export const scorers = (series) => series.table.filter((member) => member.points > 0);

/** Those who would be dealt in now. @param {Series} series */
export const present = (series) =>
  series.table.filter((member) => member.play && !member.left && (member.online || member.bot));

/** How many places a member gained in the last round. @param {Member} member */
export const climb = ({ rank, last_rank }) => (last_rank ? last_rank - rank : 0);
