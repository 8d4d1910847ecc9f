import { shareColours } from "../../components/colours";
import type { SeriesChanges, SeriesFrame } from "../../generated/protocol";
import { client, Refusal } from "../../net/client";
import type { Fields } from "../../net/socket";
import { Controller } from "../room/hooks";

type Change =
  "next_round" | "end_series" | "configure_series" | "leave_series" | "add_bot" | "set_team" | "deal_teams";

export const colourMembers = ({ table }: SeriesFrame) =>
  shareColours(table.toSorted((a, b) => a.seat - b.seat).map(({ player }) => player));

/**
 * All that the page knows of one series, kept fresh across lost connections.
 * A member's page counts as present, and so is dealt in. A visitor's page and a big screen only follow.
 */
export class SeriesController extends Controller {
  readonly code: string;
  series: SeriesFrame;
  /** Whether the host has removed this player. */
  removed: boolean;
  #followOnly: boolean;

  constructor(series: SeriesFrame, { followOnly = false } = {}) {
    super();
    this.code = series.series;
    this.series = series;
    this.removed = Boolean(series.barred);
    this.#followOnly = followOnly;
    this.#set(series);
  }

  override start() {
    this.listen("series", (frame) => frame.series === this.code && this.#set(frame));
    this.listen("series_changes", (frame) => frame.series === this.code && this.#apply(frame));
    this.listen("removed", (frame) => {
      this.removed ||= frame.series === this.code;
      this.changed();
    });
    this.listen("connected", () => this.#attach());
    this.signal.addEventListener("abort", () =>
      client.request("unfollow_series", { series: this.code }).catch(() => {}),
    );
    this.#attach();
  }

  /** The player's own row, if they are a member. */
  get me() {
    return this.series.table.find(({ player, left }) => player === client.player && !left);
  }

  /** Whether the player is dealt in. A club's final deals in only those who qualified. */
  get plays() {
    return Boolean(this.me?.play) && this.qualified;
  }

  get qualified() {
    return this.series.qualifiers?.includes(client.me.player) ?? true;
  }

  get hosting() {
    return this.series.host === client.player;
  }

  /** A club's final is for its members alone. */
  get mayAddBots() {
    return this.hosting && !this.series.qualify;
  }

  /** The host, or the deputy while the host is away, may start a round and finish the series. */
  get mayStart() {
    return this.hosting || this.series.deputy === client.player;
  }

  /** Becomes a member, sits out, or is dealt in again. */
  async join(play?: boolean) {
    this.#set(await client.ask("join_series", { series: this.code, play, changes: true }, this.signal));
  }

  /** Sends a request about this series. Its reply is left unread, because each push builds on the one before. */
  async send<Type extends Change>(type: Type, fields?: Omit<Fields<Type>, "series">) {
    await client.request<"next_round">(type as "next_round", { ...fields, series: this.code });
  }

  async #attach() {
    try {
      if (!this.#followOnly && (this.me || this.hosting)) return await this.join();
    } catch (error) {
      // A member who was removed while offline may still follow.
      if (!(error instanceof Refusal)) throw error;
    }
    this.#set(await client.ask("follow_series", { series: this.code, changes: true }, this.signal));
  }

  #apply({ head, rows, gone, champions }: SeriesChanges) {
    const members = new Map([...this.series.table, ...rows].map((row) => [row.player, row]));
    for (const player of gone) members.delete(player);
    const last = members.size + 1;
    const table = [...members.values()].sort(
      (a, b) => (a.rank ?? last) - (b.rank ?? last) || a.seat - b.seat,
    );
    this.#set({ ...head, table, champions: champions ?? this.series.champions });
  }

  #set(series: SeriesFrame) {
    const wasMember = Boolean(this.me);
    this.series = series;
    this.removed = series.barred ?? this.removed;
    // The server stops the pushes of someone who has left, even by another tab.
    if (wasMember && !this.me) this.#attach();
    colourMembers(series);
    this.changed();
  }
}
