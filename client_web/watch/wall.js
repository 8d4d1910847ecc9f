import { fill, h } from "../dom.js";
import { kindOf } from "../room/kinds.js";
import { State, Status } from "../room/states.js";
import { showRoomFrame } from "../stage/frame.js";
import { showRace } from "../stage/race.js";
import { createBoard } from "../table/board.js";
import { loadTable } from "../table/load.js";
import { formatTime, t } from "../text/text.js";
import { nameTag, nameText } from "../ui/people.js";

/** @typedef {import("../room/session.js").Session} Session */
/** @typedef {import("../protocol.js").Table} Table */

/** The shape, width to height, at which a table's cards come out largest. */
const TABLE_SHAPE = 1.4;

/**
 * One player's table under their name. On the wall, the whole of it is a link to follow them.
 * @param {Session} session
 * @param {string} player
 * @param {HTMLElement} wall
 * @param {Awaited<ReturnType<typeof loadTable>>} game
 */
function createTile(session, player, wall, game) {
  const name = session.watching?.player ? h("span") : h("a", { href: `/r/${session.code}/watch/${player}` });
  const counters = h("small");
  const surface = h("div", { class: "surface" });
  const element = h(
    "article",
    { "data-table": player },
    h("header", null, name, counters),
    h("div", { class: "cards" }, surface),
  );
  wall.append(element);
  const board = createBoard(surface, { game });
  /** @type {Table | null} */
  let shown = null;
  let shownName = "";

  /** @param {Table} table */
  function update(table) {
    const person = session.rows.find((row) => row.player === player) ?? { player, name: "" };
    if (shownName !== nameText(person, session.rows)) fill(name, nameTag(person, session.rows));
    shownName = nameText(person, session.rows);
    if (table === shown) return;
    board.show(table.piles, { animate: shown !== null });
    shown = table;
    const { status, score, moves, time_ms } = table;
    const state = status === Status.PLAYING ? t("lane.moves", { count: moves }) : t(`status.${status}`);
    counters.textContent = `${t("lane.score", { count: score })} · ${state}`;
    element.dataset.status = status;
    if (status === Status.WON) element.append(h("p", { class: "laurel" }, `🏆 ${formatTime(time_ms)}`));
  }

  function destroy() {
    board.destroy();
    element.remove();
  }

  return { update, destroy };
}

/**
 * Picks the grid that makes the tables largest.
 * @param {HTMLElement} wall
 */
function arrange(wall) {
  const count = wall.childElementCount;
  const size = (/** @type {number} */ columns) =>
    Math.min(wall.clientWidth / columns, (wall.clientHeight / Math.ceil(count / columns)) * TABLE_SHAPE);
  const [best] = [1, 2, 3, 4].sort((first, second) => size(second) - size(first));
  wall.style.setProperty("--columns", String(best));
}

/**
 * A spectator's view: up to eight tables, or the one being followed, beside the standings.
 * @param {import("../scope.js").Scope} scope
 * @param {Session} session
 */
export async function show(scope, session) {
  const game = await scope.wait(loadTable(session.room.game));
  const { code, room } = session;
  const { alone } = kindOf(room);
  const back = session.watching?.player ? `/r/${code}/watch` : session.status ? `/r/${code}` : "/watch";
  const frame = showRoomFrame(scope, session, back);
  const wall = h("div", { class: "wall" });
  const delay = room.watch_delay_s ? t("wall.delay", { count: room.watch_delay_s }) : "";
  const empty = h("p", { class: "empty" }, room.sealed ? t("wall.sealed") : delay);
  frame.cards.append(wall, empty);
  frame.stage.classList.toggle("alone", alone);
  if (!alone) showRace(scope, session, frame);
  if (delay && !room.sealed) frame.tell(delay);
  /** @type {Map<string, ReturnType<typeof createTile>>} */
  const tiles = new Map();

  function update() {
    const before = tiles.size;
    for (const [player, tile] of tiles) {
      if (session.tables.has(player)) continue;
      tile.destroy();
      tiles.delete(player);
    }
    for (const [player, table] of session.tables) {
      const tile = tiles.get(player) ?? createTile(session, player, wall, game);
      tiles.set(player, tile);
      tile.update(table);
    }
    empty.hidden = tiles.size > 0 || session.room.state === State.COUNTDOWN;
    if (tiles.size !== before) arrange(wall);
  }

  scope.on(session, "change", update);
  scope.on(session, "moved", update);
  scope.on(window, "resize", () => arrange(wall));
  scope.onEnd(() => {
    for (const tile of tiles.values()) tile.destroy();
  });
  update();
}
