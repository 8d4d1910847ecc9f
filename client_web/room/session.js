import { createEmitter } from "../emitter.js";
import { link, Refusal } from "../net/link.js";
import { noteCommitment } from "./commitments.js";
import { kindOf } from "./kinds.js";
import { State, Status } from "./states.js";

/** @typedef {import("../protocol.js").Room} Room */
/** @typedef {import("../protocol.js").Row} Row */
/** @typedef {import("../protocol.js").Table} Table */

/** @typedef {{player?: string, players?: string[], tables?: boolean}} Watching The fields of `watch`. */

/**
 * The screen that shows a room: its own, or a series'.
 * @typedef {object} Place
 * @property {string | (() => unknown)} back Where the Back button leads, or what it does.
 * @property {(watching: Watching | null) => unknown} open Shows the room anew, to a spectator or a player.
 * @property {boolean} [wantsSeat] Whether to take a seat at once in a race that has started.
 */

const LOOKUP_EVERY_MS = 3000;

/**
 * All that the page knows of one room, kept fresh across lost connections. It emits "change" and "moved".
 * It takes a seat, watches, or only looks: an invitation never watches, as that could bar a seat.
 */
export class Session {
  /** The standings, best first. @type {Row[]} */
  rows = [];
  /** The latest whole table of each player that we may see. @type {Map<string, Table>} */
  tables = new Map();
  /** Why we have no seat, or no view. @type {Refusal | null} */
  refusal = null;
  /** When our own table last changed by a move, on the server's clock. */
  movedAt = 0;
  #place;
  #events = createEmitter();
  on = this.#events.on;
  #attached = false;

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {Room} room A reply to `lookup`.
   * @param {Watching | null} watching Null for someone who came to play.
   * @param {Place} [place]
   */
  constructor(scope, room, watching, place = { back: "/", open() {} }) {
    this.#place = place;
    this.back = place.back;
    this.wantsSeat = Boolean(place.wantsSeat) && kindOf(room).seatsNow(room);
    this.scope = scope;
    this.room = room;
    this.code = room.room;
    this.watching = watching;
    /** Our own game's status, or null with no seat. */
    this.status = room.you ?? null;
    noteCommitment(room, this.status);

    this.onPush("room", (frame) => this.setRoom(frame));
    this.onPush("standings", (frame) => this.#setStandings(frame));
    this.onPush("table", (frame) => this.#setTable(frame));
    this.onPush("moved", (frame) => this.#applyMove(frame));
    this.onPush("kicked", () => this.#refuse(new Refusal({ code: "kicked" })));
    scope.on(link, "online", () => this.attach());
    scope.on(document, "visibilitychange", () => this.#pausesWhenAway && this.attach());
    scope.onEnd(() => scope.staying || this.#leave());
    scope.poll(LOOKUP_EVERY_MS, async () => this.#attached || this.#lookAgain());
    this.attach();
  }

  get kind() {
    return kindOf(this.room);
  }

  get hosting() {
    return this.room.host === link.me.player;
  }

  get #pausesWhenAway() {
    return this.kind.pausesWhenAway(this.room) && !this.watching;
  }

  /** The request that brings this room's pushes, or null to go without. */
  get #subscription() {
    return this.refusal || this.room.state === State.FINISHED ? null : this.kind.subscription(this);
  }

  /**
   * Listens for one type of push about this room.
   * @param {string} type
   * @param {(frame: any) => void} listener
   */
  onPush(type, listener, scope = this.scope) {
    scope.on(link, type, (frame) => frame.room === this.code && listener(frame));
  }

  async attach() {
    const request = this.#subscription;
    if (!request || (document.hidden && this.#pausesWhenAway)) return this.#leave();
    try {
      const [room] = await Promise.all([
        this.scope.ask(request, { room: this.code, ...this.watching }),
        this.kind.alone && this.status === Status.WAITING && this.scope.ask("start", { room: this.code }),
      ]);
      this.#attached = true;
      if (request === "watch") this.tables.clear();
      if (request === "join") this.status ??= Status.WAITING;
      this.setRoom(room);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#refuse(error);
    }
  }

  /**
   * Goes to the spectators' view.
   * @param {string} [player] Whose table, if only one.
   */
  watch(player) {
    return this.#place.open({ player });
  }

  /**
   * Asks for other tables, in the same view.
   * @param {Watching} watching
   */
  follow(watching) {
    this.watching = watching;
    return this.attach();
  }

  /** Takes a seat. */
  sit() {
    if (this.watching) return this.#place.open(null);
    this.wantsSeat = true;
    return this.attach();
  }

  /**
   * Sends a request about this room whose reply is the room.
   * @param {string} type
   * @param {object} [fields]
   */
  async change(type, fields) {
    this.setRoom(await link.request(type, { room: this.code, ...fields }));
  }

  /** @param {Room} room */
  setRoom(room) {
    if (room.rev >= this.room.rev) this.room = { ...this.room, ...room };
    noteCommitment(this.room, this.status);
    this.#events.emit("change");
  }

  /** @param {import("../protocol.js").Status} status */
  setStatus(status) {
    if (status === this.status) return;
    this.status = status;
    this.#events.emit("change");
  }

  async #lookAgain() {
    if (document.hidden || (this.room.state === State.FINISHED && !this.kind.rematches)) return;
    const room = await this.scope.ask("lookup", { room: this.code });
    if (!this.refusal) this.status = room.you;
    this.setRoom(room);
    if (this.#subscription) this.attach();
  }

  #leave() {
    this.#attached = false;
    link.request("leave", { room: this.code }).catch(() => {});
  }

  /** @param {Refusal} refusal */
  #refuse(refusal) {
    this.refusal = refusal;
    this.status = null;
    this.#attached = false;
    this.#events.emit("change");
  }

  /** @param {import("../protocol.js").Standings} standings */
  #setStandings({ order, rows }) {
    const known = new Map([...this.rows, ...rows].map((row) => [row.player, row]));
    const regrouped = known.size !== this.rows.length || order.length !== known.size;
    this.rows = order.flatMap((player) => known.get(player) ?? []);
    if (regrouped) this.kind.colour(this.rows);
    this.#events.emit("change");
  }

  /** @param {import("../protocol.js").Moved} moved */
  #applyMove(moved) {
    const table = this.tables.get(moved.player);
    if (!table || moved.moves <= table.moves) return;
    this.tables.set(moved.player, { ...table, ...moved, piles: { ...table.piles, ...moved.piles } });
    this.#events.emit("moved");
  }

  /** @param {Table} table */
  #setTable(table) {
    this.tables.set(table.player, table);
    if (table.player === link.me.player && !this.watching) this.status = table.status;
    this.#events.emit("change");
  }
}
