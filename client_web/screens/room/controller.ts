import { shareColours } from "../../components/colours";
import type { Back } from "../../components/Stage";
import type {
  LookedUpRoom,
  Moved,
  RoomFrame,
  Row,
  StandingsFrame,
  Status,
  TableFrame,
} from "../../generated/protocol";
import { client, Refusal } from "../../net/client";
import type { Fields } from "../../net/socket";
import { noteCommitment } from "./commitments";
import { Controller } from "./hooks";
import { hasRematch, isAlone, isOpen, pausesWhenAway, seatsNow } from "./kinds";

/** Which tables a spectator asks for. */
export type Watching = Omit<Fields<"watch">, "room">;

/** The player's counters as their table last told them, and when. */
export type Own = Pick<TableFrame, "moves" | "score" | "progress" | "status" | "elapsed_ms"> & { at: number };

/** The screen that shows a room: its own, or a series'. */
export type Host = {
  back: Back;
  /** Shows the room anew, to a spectator or to a player. */
  open: (watching: Watching | null) => unknown;
  /** Whether to take a seat at once in a race that has started. */
  wantsSeat?: boolean;
};

const LOOKUP_EVERY_MS = 3000;

/**
 * All that the page knows of one room, kept fresh across lost connections.
 * It takes a seat, watches, or only looks: an invitation never watches, as that could bar a seat.
 */
export class RoomController extends Controller {
  readonly code: string;
  room: RoomFrame & Pick<LookedUpRoom, "host_name">;
  /** The standings, in the server's order. */
  rows: Row[] = [];
  /** The latest whole table of each player that we may see. */
  tables = new Map<string, TableFrame>();
  /** Our own game's status, or null with no seat. */
  status: Status | null;
  own: Own | null = null;
  /** When our own table last changed by a move, on the server's clock. */
  movedAt = 0;
  /** Why we have no seat, or no view. */
  refusal: Refusal | null = null;
  watching: Watching | null;
  wantsSeat: boolean;
  readonly host: Host;
  #attached = false;
  #pushes = 0;
  #outageAt: number | null = null;

  /** `watching` is null for someone who came to play. */
  constructor(room: LookedUpRoom, watching: Watching | null, host: Host = { back: "/", open() {} }) {
    super();
    this.code = room.room;
    this.room = room;
    this.status = room.you;
    this.watching = watching;
    this.host = host;
    this.wantsSeat = Boolean(host.wantsSeat) && seatsNow(room);
    noteCommitment(room, this.status);
  }

  override start() {
    const { signal } = this;
    this.#onPush("room", (frame) => {
      this.#pushes += 1;
      this.#setRoom(frame);
    });
    this.#onPush("standings", (frame) => this.#setStandings(frame));
    this.#onPush("table", (frame) => this.#setTable(frame));
    this.#onPush("moved", (frame) => this.#applyMove(frame));
    this.#onPush("kicked", () => this.#refuse(new Refusal({ code: "kicked" })));
    this.#onPush("outage", () => {
      this.#outageAt ??= client.now();
    });
    this.listen("connected", () => this.#attach());
    document.addEventListener("visibilitychange", () => this.#pauses && this.#attach(), { signal });
    // With no subscription there are no pushes, so a visitor learns of changes by asking.
    const timer = setInterval(() => this.#attached || this.#lookAgain().catch(() => {}), LOOKUP_EVERY_MS);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      this.#leave();
    });
    this.#attach();
  }

  get hosting() {
    return this.room.host === client.player;
  }

  /** The server's time as this room's clocks have it: they stand still through an outage. */
  now() {
    return this.#outageAt ?? Math.max(client.now(), this.room.resumes_at ?? 0);
  }

  /** Goes to the spectators' view, of one player's table or of the leaders'. */
  watch(player?: string) {
    return this.host.open({ player });
  }

  /** Asks for other tables, in the same view. */
  follow(watching: Watching) {
    this.watching = watching;
    return this.#attach();
  }

  sit() {
    if (this.watching) return this.host.open(null);
    this.wantsSeat = true;
    return this.#attach();
  }

  /** Sends a request about this room. The change comes back as a push or, with no subscription, by a lookup. */
  async send<Type extends "start" | "end" | "kick" | "add_bot" | "configure" | "react" | "skip_bots">(
    type: Type,
    fields?: Omit<Fields<Type>, "room">,
  ) {
    await client.request<"start">(type as "start", { ...fields, room: this.code });
    if (!this.#attached) await this.#lookAgain();
  }

  setOwn(own: Omit<Own, "at">) {
    if (this.own && own.moves !== this.own.moves) this.movedAt = this.now();
    this.own = { ...own, at: this.now() };
    if (own.status === this.status) return;
    this.status = own.status;
    this.changed();
  }

  get #pauses() {
    return pausesWhenAway(this.room) && !this.watching;
  }

  /** The request that brings this room's pushes, or null to go without. */
  get #subscription() {
    const { room, status } = this;
    if (this.refusal || room.state === "finished") return null;
    if (isOpen(room)) return status === "playing" ? "join" : null;
    if (this.watching) return "watch";
    return status || this.wantsSeat || room.state === "lobby" ? "join" : null;
  }

  #onPush<Type extends "room" | "standings" | "table" | "moved" | "kicked" | "outage">(
    type: Type,
    listener: Parameters<typeof client.on<Type>>[1],
  ) {
    this.listen(type, (frame) => frame.room === this.code && listener(frame));
  }

  async #attach() {
    const request = this.#subscription;
    if (!request || (document.hidden && this.#pauses)) return this.#leave();
    const fields = { room: this.code };
    const pushes = this.#pushes;
    try {
      const [room] = await Promise.all([
        client.ask(request, { ...fields, ...this.watching }, this.signal),
        isAlone(this.room) && this.status === "waiting" && client.ask("start", fields, this.signal),
      ]);
      this.#attached = true;
      if (request === "watch") this.tables.clear();
      else this.status ??= "waiting";
      // A reply gives way only to a push that overtook it. Any other lower `rev` follows a failover.
      this.#setRoom(pushes === this.#pushes || room.rev >= this.room.rev ? room : this.room);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#refuse(error);
    }
  }

  async #lookAgain() {
    if (document.hidden || (this.room.state === "finished" && !hasRematch(this.room))) return;
    const room = await client.request("lookup", { room: this.code });
    if (this.#attached || this.signal.aborted) return;
    if (!this.refusal) this.status = room.you;
    this.#setRoom(room);
    if (this.#subscription) this.#attach();
  }

  #leave() {
    this.#attached = false;
    client.request("leave", { room: this.code }).catch(() => {});
  }

  #refuse(refusal: Refusal) {
    this.refusal = refusal;
    this.status = null;
    this.#attached = false;
    this.changed();
  }

  #setRoom(room: RoomFrame) {
    this.room = { ...this.room, ...room };
    this.#outageAt = null;
    noteCommitment(this.room, this.status);
    this.changed();
  }

  #setStandings({ order, rows }: StandingsFrame) {
    const known = new Map([...this.rows, ...rows].map((row) => [row.player, row]));
    const regrouped = known.size !== this.rows.length || order.length !== known.size;
    this.rows = order.flatMap((player) => known.get(player) ?? []);
    if (regrouped) colourPlayers(this.room, this.rows);
    this.changed();
  }

  #applyMove(moved: Moved) {
    const table = this.tables.get(moved.player);
    if (!table || moved.moves <= table.moves) return;
    this.tables.set(moved.player, {
      ...table,
      ...moved,
      type: "table",
      piles: { ...table.piles, ...moved.piles },
    });
    this.changed();
  }

  #setTable(table: TableFrame) {
    this.tables.set(table.player, table);
    this.#outageAt = null;
    if (table.player === client.player && !this.watching) this.status = table.status;
    this.changed();
  }
}

/** A series picks the colours for all its rounds, and on a long board each player has their usual one. */
export function colourPlayers(room: RoomFrame, rows: { player: string }[]) {
  if (room.kind !== "round") shareColours(isOpen(room) ? [] : rows.map(({ player }) => player).sort());
}
