/**
 * The shapes of the protocol's frames (docs/protocol.md), for type checking. Never loaded.
 *
 * @typedef {"waiting" | "playing" | "won" | "resigned" | "timeout"} Status
 * @typedef {{down: number, up: string[]}} Pile
 * @typedef {Record<string, Pile>} Piles
 * @typedef {{moves: number, score: number, progress: number}} Counters
 *
 * @typedef {Counters & {
 *   room: string, player: string, game: string, piles: Piles, status: Status, time_ms: number,
 *   elapsed_ms: number, hints_left: number, ends_at: number | null, undos: number, paused: boolean,
 *   undos_left: number | null, idle_at?: number | null,
 * }} Table
 *
 * @typedef {Counters & {
 *   room: string, player: string, move: string, piles: Piles, status: Status, time_ms: number,
 * }} Moved
 *
 * @typedef {Counters & {time_ms: number, move: string, piles: Piles}} Step
 *
 * @typedef {Counters & {
 *   player: string, name: string, status: Status, time_ms: number, hints_used: number,
 *   online: boolean, bot: boolean, flagged: boolean, rank?: number | null, percentile?: number,
 *   undos_used: number, n?: number, outcome?: "won" | "drawn" | "lost" | null, rating?: number, rating_change?: number | null, provisional?: boolean,
 * }} Row
 *
 * @typedef {[time_ms: number, moves: number, score: number, progress: number]} TrackPoint
 * @typedef {Row & {track: TrackPoint[]}} Track
 * @typedef {{room: string, order: string[], rows: Row[]}} Standings
 *
 * @typedef {{
 *   room: string, rev: number, game: string, mode: "live" | "open" | "solo",
 *   state: "lobby" | "countdown" | "playing" | "finished", host: string | null, deputy: string | null,
 *   rank_by: "time" | "score", time_limit_s: number | null, countdown_s: number, open_for_s: number | null,
 *   public: boolean, watch_delay_s: number, sealed: boolean, play: boolean, unranked: boolean,
 *   starts_at: number | null, closes_at: number | null, ends_at: number | null,
 *   commitment: string, seed: string | null, proven_winnable: boolean, date?: string | null,
 *   next_room: string | null, spectators: number,
 *   max_undos: number | null, max_hints: number, late_join: boolean, last_call_s: number | null,
 *   idle_s: number | null, series?: string | null, round?: number | null, match?: boolean,
 *   idle_from?: number | null, opens_at?: Record<string, number>,
 *   pairing?: "waiting" | "live" | "open" | "recorded" | "cancelled", starts?: {player: string, at: number}[],
 *   rated?: boolean | null, you?: Status | null, players?: number, host_name?: string,
 * }} Room
 *
 * @typedef {{
 *   rank: number, player: string, name: string, points: number, firsts: number, played: number,
 *   online: boolean, bot: boolean, joined_at: number,
 * }} SeriesRow
 *
 * @typedef {{
 *   series: string, rev: number, game: string, name: string | null, host: string, deputy: string | null,
 *   state: "waiting" | "playing" | "finished", round: number, room: string | null, rooms: string[],
 *   rounds: number | null, handicap_s: number, pause_s: number | null, starts_at: number | null,
 *   rank_by: "time" | "score", time_limit_s: number | null, countdown_s: number, public: boolean,
 *   watch_delay_s: number, sealed: boolean, max_undos: number | null, max_hints: number,
 *   late_join: boolean, last_call_s: number | null, idle_s: number | null, seed?: string | null,
 *   table: SeriesRow[], champions: {finished_at: number, players: SeriesRow[]}[],
 * }} Series
 *
 * @typedef {{rating: number, matches: number, provisional: boolean, rank?: number | null}} Rating
 *
 * @typedef {{player: string, name: string}} Named
 * @typedef {{
 *   club: string, name: string, game: string, owner: string, members: Named[], removed: Named[],
 *   barred: boolean, date: string, since: string | null, board: Row[],
 *   table: (Named & {rank: number, points: number, played: number, wins: number})[],
 * }} Club
 *
 * @typedef {{
 *   player: string, name: string, named: boolean, name_locked: boolean, has_recovery: boolean,
 *   token: string, now: number, rooms: string[],
 *   public_url: string | null, lan_url: string | null, build: string,
 * }} Welcome
 *
 * @typedef {typeof import("./net/link.js").link} Link
 */

export {};
