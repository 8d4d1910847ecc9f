import { createEmitter } from "../emitter.js";
import { link, Refusal } from "../net/link.js";
import { shareColours } from "../ui/colours.js";

/** @typedef {import("./frames.js").Series} Series */

/**
 * All that the page knows of one series, kept fresh across lost connections. It emits "change".
 * A member's page counts as present, and so is dealt in. A visitor's page and a big screen only follow.
 */
export class SeriesSession {
  /** Whether the host has removed this player since the page was opened. */
  removed = false;
  #events = createEmitter();
  on = this.#events.on;

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {Series} series A reply to `lookup_series`.
   * @param {{followOnly?: boolean}} [options]
   */
  constructor(scope, series, { followOnly = false } = {}) {
    this.scope = scope;
    this.series = series;
    this.code = series.series;
    this.followOnly = followOnly;
    this.#set(series);
    scope.on(link, "series", (frame) => frame.series === this.code && this.#set(frame));
    scope.on(link, "removed", (frame) => {
      if (frame.series !== this.code) return;
      this.removed = true;
      this.#events.emit("change");
    });
    scope.on(link, "online", () => this.#attach());
    scope.onEnd(
      () => scope.staying || link.request("unfollow_series", { series: this.code }).catch(() => {}),
    );
    this.#attach();
  }

  /** The player's own row, if they are a member. */
  get me() {
    return this.series.table.find(({ player, left }) => player === link.me.player && !left);
  }

  get hosting() {
    return this.series.host === link.me.player;
  }

  get mayStart() {
    return this.hosting || this.series.deputy === link.me.player;
  }

  /**
   * Sends a request about this series whose reply is the series.
   * @param {string} type
   * @param {object} [fields]
   */
  async change(type, fields) {
    this.#set(await link.request(type, { series: this.code, ...fields }));
  }

  async #attach() {
    const joins = !this.followOnly && (this.me || this.hosting);
    try {
      this.#set(await this.scope.ask(joins ? "join_series" : "follow_series", { series: this.code }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A member who was removed while offline may still follow.
      if (joins) this.#set(await this.scope.ask("follow_series", { series: this.code }));
    }
  }

  /** @param {Series} series */
  #set(series) {
    if (series.rev < this.series.rev) return;
    const wasMember = Boolean(this.me);
    this.series = series;
    // The server stops the pushes of someone who has left, even by another tab.
    if (wasMember && !this.me) this.#attach();
    shareColours(
      series.table.toSorted((first, second) => first.seat - second.seat).map(({ player }) => player),
    );
    this.#events.emit("change");
  }
}
