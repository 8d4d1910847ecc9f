/** The kinds of room. All that differs between them in the page is decided here. */
import { formatDay } from "../text/dates.js";
import { isOver, State, Status } from "./states.js";

/** @typedef {import("../protocol.js").Room} Room */

/**
 * Enough of a room to tell its kind. A line of a player's history has it too.
 * @typedef {{mode: string, date?: string | null, unranked?: boolean, series?: string | null, match?: boolean}} Marks
 * @typedef {{room: string, game: string, date?: string | null, series?: string | null}} Located
 */

/**
 * A room, and how this page takes part in it. A `Session` is one.
 * @typedef {{room: Room, status: import("../protocol.js").Status | null, watching: object | null}} Visit
 * @typedef {"lobby" | "stage" | "wall" | "outside" | "challenge" | "results"} ViewName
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
  subscription({ room, status, watching }) {
    if (watching) return "watch";
    return status || room.state === State.LOBBY ? "join" : null;
  }

  /**
   * The view of a room that has not finished, or null while a seat is being taken.
   * @param {Visit} visit
   * @returns {ViewName | null}
   */
  view({ room, status, watching }) {
    if (room.state === State.LOBBY) return status || watching ? "lobby" : null;
    if (watching) return "wall";
    return status ? "stage" : "outside";
  }

  /**
   * Where a visitor belongs, if not at the room's address that they opened.
   * @param {Room} room A reply to `lookup`.
   * @param {{toWatch: boolean, me: string}} visitor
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
    return room.state === State.LOBBY;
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

/** One deal that each plays once, when they like. */
class Challenge extends Kind {
  name = "challenge";
  label = "mode.open";
  closes = true;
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
}

class Solo extends Kind {
  name = "solo";
  label = "mode.solo";
  alone = true;
  rematches = true;
}

/** A solo game that goes on from a position of an earlier one, and counts for nothing. */
class PlayedOn extends Solo {
  name = "playedOn";
  label = "unranked";
}

const LIVE = new Live();
const CHALLENGE = new Challenge();
const DAILY = new Daily();
const SOLO = new Solo();
const PLAYED_ON = new PlayedOn();

/**
 * @param {Marks} room
 * @returns {Kind}
 */
export function kindOf({ mode, date, unranked }) {
  if (mode === "live") return LIVE;
  if (mode === "solo") return unranked ? PLAYED_ON : SOLO;
  return date ? DAILY : CHALLENGE;
}
