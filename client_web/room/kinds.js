/** The kinds of room. All that differs between them in the page is decided here. */

import { placed } from "../ranking.js";
import { formatDay } from "../text/dates.js";
import { t } from "../text/text.js";
import { shareColours } from "../ui/colours.js";
import { isOver, State, Status } from "./states.js";

/** @typedef {import("../protocol.js").Room} Room */
/** @typedef {import("../protocol.js").Row} Row */

/**
 * Enough of a room to tell its kind. A line of a player's history has it too.
 * @typedef {{mode: string, date?: string | null, unranked?: boolean, series?: string | null, match?: boolean}} Marks
 * @typedef {{room: string, game: string, date?: string | null, series?: string | null, round?: number | null}} Located
 */

/**
 * A room, and how this page takes part in it. A `Session` is one.
 * @typedef {{room: Room, status: import("../protocol.js").Status | null, watching: object | null, wantsSeat: boolean}} Visit
 * @typedef {"lobby" | "stage" | "wall" | "outside" | "challenge" | "match" | "results"} ViewName
 */

/** What holds unless a kind says otherwise. */
class Kind {
  name = "";
  /** The key of its name in the catalogue. */
  label = "";
  /** Whether players gather in a lobby and start at one moment. If not, each has their own clock. */
  together = false;
  /** Whether it has one seat, and so no rivals. */
  alone = false;
  /** Whether it takes players until a closing time. */
  closes = false;
  /** Whether it can be followed by a rematch. */
  rematches = false;
  /** Whether its result counts for anything. */
  ranked = true;
  /** Whether someone with no seat can follow it. */
  watchable = true;
  /** The key of what to tell someone who can get no seat. */
  noSeat = "outside.live";
  /** What a player's lanes show. @type {"standings" | "ghosts" | "match"} */
  rivals = "standings";
  /** @type {ViewName} */
  resultsView = "results";

  /**
   * What tells this room from others of its kind, if anything.
   * @param {Located} _room
   * @returns {string | null}
   */
  detail(_room) {
    return null;
  }

  /** What to call this room in a heading. @param {Located} room */
  caption(room) {
    return [t(this.label), this.detail(room)].filter(Boolean).join(" · ");
  }

  /**
   * When a waiting player's table opens.
   * @param {Room} room
   * @param {string} player
   */
  opensAt(room, player) {
    return room.opens_at?.[player] ?? room.starts_at ?? 0;
  }

  /**
   * The places to show for ranked rows.
   * @param {Row[]} rows
   */
  places(rows) {
    return rows;
  }

  /** Picks the colours of its players. On a long board each has their usual one. @param {Row[]} _rows */
  colour(_rows) {
    shareColours([]);
  }

  /** Where to find a new one of its kind, if there is always one. @param {Located} _room @returns {{label: string, address: string} | null} */
  sequel(_room) {
    return null;
  }

  /** Whether a newcomer could take a seat now. @param {Room} _room */
  seatsNow(_room) {
    return false;
  }

  /** Whether a player's clock stops while their page is hidden. @param {Room} room */
  pausesWhenAway(room) {
    return room.rank_by === "score";
  }

  /** Where to send someone to play it. @param {Located} room */
  address(room) {
    return `/r/${room.room}`;
  }

  /** @param {Located} room */
  resultsAddress(room) {
    return `/r/${room.room}`;
  }

  /**
   * The request that brings the pushes of a room that has not finished, or null to go without.
   * @param {Visit} visit
   * @returns {"join" | "watch" | null}
   */
  subscription({ room, status, watching, wantsSeat }) {
    if (watching) return "watch";
    return status || wantsSeat || room.state === State.LOBBY ? "join" : null;
  }

  /**
   * The view of a room that has not finished, or null while a seat is being taken.
   * @param {Visit} visit
   * @returns {ViewName | null}
   */
  view({ room, status, watching, wantsSeat }) {
    if (room.state === State.LOBBY) return status || watching ? "lobby" : null;
    if (watching) return "wall";
    if (status) return "stage";
    return wantsSeat ? null : "outside";
  }

  /**
   * Where a visitor belongs, if not at the room's address that they opened.
   * @param {Room} room A reply to `lookup`.
   * @param {{toWatch: boolean, toResults: boolean, me: string}} visitor
   * @returns {string | false}
   */
  betterAddress(room, { toWatch }) {
    return toWatch && Boolean(room.you) && !isOver(room.you) && `/r/${room.room}`;
  }
}

/** A race that all start together. */
class Live extends Kind {
  name = "live";
  label = "mode.live";
  together = true;
  rematches = true;

  /** @param {Room} room */
  seatsNow(room) {
    return room.state === State.LOBBY || (room.late_join && room.state !== State.FINISHED);
  }

  /** A seat with no move has no place, and the others move up. @param {Row[]} rows All of them. */
  places(rows) {
    const counted = rows.filter(placed);
    const others = rows.filter((row) => !placed(row));
    const place = (/** @type {Row} */ row) => 1 + counted.findIndex(({ rank }) => rank === row.rank);
    return [
      ...counted.map((row) => ({ ...row, rank: place(row) })),
      ...others.map((row) => ({ ...row, rank: null })),
    ];
  }

  /** @param {Row[]} rows */
  colour(rows) {
    shareColours(rows.map((row) => row.player).sort());
  }

  pausesWhenAway() {
    return false;
  }

  /** @type {Kind["betterAddress"]} */
  betterAddress(room, visitor) {
    const onlyHosts = room.host === visitor.me && !room.you && !room.play;
    if (onlyHosts && !visitor.toWatch && room.state !== State.FINISHED) return `/r/${room.room}/watch`;
    return super.betterAddress(room, visitor);
  }
}

/** A race that is one round of a series. Its group lives at the series' address. */
class Round extends Live {
  name = "round";
  label = "mode.round";
  rematches = false;
  noSeat = "outside.round";

  /** @param {Located} room */
  caption(room) {
    return room.round ? t("mode.roundNumber", { round: room.round }) : t(this.label);
  }

  /** The series picks them, for all its rounds. */
  colour() {}

  /** @param {Located} room */
  sequel(room) {
    return { label: "result.series", address: this.address(room) };
  }

  /** @param {Located} room */
  address(room) {
    return `/s/${room.series}`;
  }

  /** @param {Located} room */
  resultsAddress(room) {
    return `/r/${room.room}?results`;
  }

  /** @type {Kind["betterAddress"]} */
  betterAddress(room, { toWatch, toResults }) {
    if (toResults && room.state === State.FINISHED) return false;
    return this.address(room) + (toWatch ? "?watch" : "");
  }
}

/** One deal that each plays once, when they like. */
class Challenge extends Kind {
  name = "challenge";
  label = "mode.open";
  closes = true;
  /** @type {Kind["rivals"]} */
  rivals = "ghosts";
  rematches = true;

  /** @param {Room} room */
  seatsNow(room) {
    return room.state !== State.FINISHED;
  }

  /** @type {Kind["subscription"]} */
  subscription({ status }) {
    return status === Status.PLAYING ? "join" : null;
  }

  /** @type {Kind["view"]} */
  view({ status }) {
    return status === Status.PLAYING ? "stage" : "challenge";
  }
}

/** The server's challenge for one game and day. */
class Daily extends Challenge {
  name = "daily";
  label = "mode.daily";
  rematches = false;

  /** @param {Located} room */
  detail(room) {
    return formatDay(String(room.date));
  }

  /** @param {Located} room */
  address(room) {
    return `/daily/${room.game}/${room.date}`;
  }

  /** @param {Located} room */
  sequel(room) {
    return { label: "result.today", address: `/daily/${room.game}` };
  }
}

/** A rated race of two people, who need not play at the same time. */
class Match extends Kind {
  name = "match";
  label = "mode.match";
  watchable = false;
  noSeat = "outside.match";
  /** @type {Kind["rivals"]} */
  rivals = "match";
  /** @type {ViewName} */
  resultsView = "match";

  /** @type {Kind["opensAt"]} */
  opensAt(room, player) {
    return room.starts?.find((start) => start.player === player)?.at ?? 0;
  }

  /** @param {Row[]} rows */
  colour(rows) {
    LIVE.colour(rows);
  }

  /** @param {Row[]} rows */
  places(rows) {
    return LIVE.places(rows);
  }

  /** @type {Kind["subscription"]} */
  subscription({ status }) {
    return status ? "join" : null;
  }

  /** @type {Kind["view"]} */
  view({ status }) {
    if (!status) return "outside";
    return isOver(status) ? "match" : "stage";
  }

  /** @type {Kind["betterAddress"]} */
  betterAddress(room, { toWatch }) {
    if (room.pairing === "cancelled") return "/";
    return toWatch && this.address(room);
  }
}

class Solo extends Kind {
  name = "solo";
  label = "mode.solo";
  alone = true;
  noSeat = "outside.solo";
}

/** A solo game that goes on from a position of an earlier one, and counts for nothing. */
class PlayedOn extends Solo {
  name = "playedOn";
  label = "unranked";
  ranked = false;
}

const LIVE = new Live();
const ROUND = new Round();
const MATCH = new Match();
const CHALLENGE = new Challenge();
const DAILY = new Daily();
const SOLO = new Solo();
const PLAYED_ON = new PlayedOn();

/**
 * @param {Marks} room
 * @returns {Kind}
 */
export function kindOf({ mode, date, unranked, series, match }) {
  if (mode === "live") return series ? ROUND : LIVE;
  if (mode === "solo") return unranked ? PLAYED_ON : SOLO;
  if (match) return MATCH;
  return date ? DAILY : CHALLENGE;
}
