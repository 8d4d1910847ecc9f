import { h, loadStyle } from "../dom.js";
import { isOver } from "../games.js";
import { load } from "../loader.js";
import { link } from "../net/link.js";
import { createPlay } from "../table/play.js";
import { showRoomFrame } from "./frame.js";

/** @typedef {import("../room/session.js").Session} Session */
/** @typedef {import("../scope.js").Scope} Scope */

/**
 * The player's own counters as the table last told them, and when, on the server's clock.
 * @typedef {import("../protocol.js").Counters & {elapsed_ms: number, at: number}} Own
 */

/** A win is enjoyed for this long before anything covers the table. */
const APPLAUSE_MS = 1500;

/** Fetches the table's styles and text, and the code for a race unless the game is played alone. */
export async function prepare(alone = false) {
  const [race] = await Promise.all([!alone && load(import("./race.js")), load(loadStyle("cards"), "table")]);
  return race;
}

/**
 * The player's table, with the race around it.
 * @param {Scope} scope
 * @param {Session} session
 */
export async function show(scope, session) {
  const alone = session.room.mode === "solo";
  const race = await scope.wait(prepare(alone));
  const frame = showRoomFrame(scope, session);
  const surface = h("div", { class: "surface" });
  frame.stage.classList.toggle("alone", alone);
  frame.cards.append(surface);
  /** @type {Own} */
  const own = { moves: 0, score: 0, progress: 0, elapsed_ms: 0, at: 0 };
  if (race) race.showRace(scope, session, frame, own);
  let dealt = false;
  let over = false;

  /** @param {import("../protocol.js").Counters & {elapsed_ms: number, status: import("../protocol.js").Status}} now */
  function onChange({ moves, score, progress, elapsed_ms, status }) {
    Object.assign(own, { moves, score, progress, elapsed_ms, at: link.now() });
    session.setStatus(status);
  }

  async function update() {
    const table = session.tables.get(link.me.player);
    if (table && !dealt) {
      dealt = true;
      const play = createPlay(surface, { link, room: session.code, player: link.me.player, table, onChange });
      scope.onEnd(() => play.destroy());
      onChange(table);
    }
    if (over || !dealt || !isOver(session.status) || session.room.mode !== "live") return;
    over = true;
    const pause = scope.sleep(table?.status === "playing" ? APPLAUSE_MS : 0);
    const [after] = await scope.wait(Promise.all([load(import("./after.js"), "results"), pause]));
    if (session.room.state !== "finished") after.showAfter(scope, session, frame.cards);
  }

  scope.on(session, "change", update);
  update();
}
