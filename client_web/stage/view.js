import { createElement, render } from "preact";
import { PlayTable } from "../components/play/PlayTable";
import { h } from "../dom.js";
import { load } from "../loader.js";
import { link } from "../net/link.js";
import { isOver, State, Status } from "../room/states.js";
import { loadTable } from "../table/load.js";
import { showRoomFrame } from "./frame.js";

/** @typedef {import("../room/session.js").Session} Session */
/** @typedef {import("../scope.js").Scope} Scope */

/**
 * The player's own counters as the table last told them, and when, on the server's clock.
 * @typedef {import("../protocol.js").Counters & {status: import("../protocol.js").Status, elapsed_ms: number, at: number}} Own
 */

/** A win is enjoyed for this long before anything covers the table. */
const APPLAUSE_MS = 1500;

/**
 * Fetches what a race of this game needs, ahead of its countdown.
 * @param {string} [game]
 */
export const prepare = (game) => Promise.all([load(import("./race.js")), game && loadTable(game)]);

/**
 * The player's table, with the race around it.
 * @param {Scope} scope
 * @param {Session} session
 */
export async function show(scope, session) {
  const { alone, together } = session.kind;
  const [race] = await scope.wait(
    Promise.all([!alone && load(import("./race.js")), loadTable(session.room.game)]),
  );
  const frame = showRoomFrame(scope, session);
  const surface = h("div", { class: "surface" });
  frame.stage.classList.toggle("alone", alone);
  frame.cards.append(surface);
  /** @type {Own} */
  const own = { moves: 0, score: 0, progress: 0, status: Status.WAITING, elapsed_ms: 0, at: 0 };
  if (race) race.showRace(scope, session, frame, own);
  let dealt = false;
  let over = false;

  /** @param {import("../protocol.js").Counters & {elapsed_ms: number, status: import("../protocol.js").Status}} now */
  function onChange({ moves, score, progress, elapsed_ms, status }) {
    if (own.at && moves !== own.moves) session.movedAt = link.now();
    Object.assign(own, { moves, score, progress, status, elapsed_ms, at: link.now() });
    session.setStatus(status);
  }

  async function update() {
    const table = session.tables.get(link.me.player);
    if (table && !dealt) {
      dealt = true;
      const play = createElement(PlayTable, {
        room: session.room,
        level: false,
        table,
        ranked: session.kind.ranked,
        pauses: session.kind.pausesWhenAway(session.room),
        onChange,
      });
      render(play, surface);
      scope.onEnd(() => render(null, surface));
      onChange(table);
    }
    if (over || !dealt || !isOver(session.status) || !together) return;
    over = true;
    const pause = scope.sleep(table?.status === Status.PLAYING ? APPLAUSE_MS : 0);
    const [after] = await scope.wait(Promise.all([load(import("./after.js"), "results"), pause]));
    if (session.room.state !== State.FINISHED) after.showAfter(scope, session, frame.cards);
  }

  scope.on(session, "change", update);
  update();
}
