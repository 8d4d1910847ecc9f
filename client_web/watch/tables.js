/** The grid of tables that a spectator sees. */
import { fill, h } from "../dom.js";
import { link } from "../net/link.js";
import { State, Status } from "../room/states.js";
import { createBoard } from "../table/board.js";
import { loadTable } from "../table/load.js";
import { formatTime, t } from "../text/text.js";
import { nameTag, nameText } from "../ui/people.js";

/** @typedef {import("../room/session.js").Session} Session */
/** @typedef {import("../protocol.js").Table} Table */
/** @typedef {import("../scope.js").Scope} Scope */

/** The shape, width to height, at which a table's cards come out largest. */
const TABLE_SHAPE = 1.4;
/** Asking for other tables drops them all for a moment. Those that come back within this time never blink. */
const KEEP_MS = 600;
/** So many leaders are always among the tables. Changes lower down would only shuffle the screen. */
const LEADERS = 3;
const MOST_TABLES = 8;
const LEADER_CHECK_MS = 3000;

/**
 * One player's table under their name.
 * @param {Session} session
 * @param {string} player
 * @param {Awaited<ReturnType<typeof loadTable>>} game
 * @param {HTMLElement} wall
 * @param {(player: string) => void} [onChoose] Makes the whole tile a link.
 */
function createTile(session, player, game, wall, onChoose) {
  /** @param {Event} event */
  function onclick(event) {
    event.preventDefault();
    event.stopPropagation();
    onChoose?.(player);
  }

  const name = onChoose ? h("a", { href: `/r/${session.code}/watch/${player}`, onclick }) : h("span");
  const counters = h("small");
  const surface = h("div", { class: "surface" });
  const laurel = h("p", { class: "laurel" });
  const element = h(
    "article",
    { "data-table": player },
    h("header", null, name, counters),
    h("div", { class: "cards" }, surface),
    laurel,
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
    const { status, progress, moves, time_ms } = table;
    const state = status === Status.PLAYING ? t("lane.moves", { count: moves }) : t(`status.${status}`);
    fill(counters, `${progress}%`, h("span", null, ` · ${state}`));
    element.dataset.status = status;
    fill(laurel, status === Status.WON && `✓ ${formatTime(time_ms)}`);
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
 * The server sends the tables of those who led when it was asked, so ask again when others lead.
 * @param {Scope} scope
 * @param {Session} session
 */
function followLeaders(scope, session) {
  let asked = "";
  scope.every(LEADER_CHECK_MS, () => {
    const { rows, tables, watching, room } = session;
    if (watching?.player || room.state !== State.PLAYING || !tables.size) return;
    const others = rows.filter((row) => row.status !== Status.WAITING && row.player !== link.me.player);
    const missing = others
      .slice(0, tables.size < MOST_TABLES ? MOST_TABLES : LEADERS)
      .filter((row) => !tables.has(row.player));
    const wanted = missing.map((row) => row.player).join();
    // A delayed table may be missing only because it is still on its way.
    if (wanted && wanted !== asked) session.follow({});
    asked = wanted;
  });
}

/**
 * Fills `place` with the tables that the session is sent: the leaders', or the chosen player's.
 * @param {Scope} scope
 * @param {Session} session
 * @param {HTMLElement} place
 * @param {(player: string) => void} [onChoose]
 */
export async function showTables(scope, session, place, onChoose) {
  const game = await scope.wait(loadTable(session.room.game));
  const wall = h("div", { class: "wall" });
  place.append(wall);
  /** @type {Map<string, ReturnType<typeof createTile>>} */
  const tiles = new Map();
  let sweeping = false;

  async function sweep() {
    sweeping = true;
    await scope.sleep(KEEP_MS);
    sweeping = false;
    for (const [player, tile] of tiles) {
      if (session.tables.has(player)) continue;
      tile.destroy();
      tiles.delete(player);
    }
    arrange(wall);
  }

  function update() {
    const before = tiles.size;
    if (!sweeping && [...tiles.keys()].some((player) => !session.tables.has(player))) sweep();
    for (const [player, table] of session.tables) {
      const tile = tiles.get(player) ?? createTile(session, player, game, wall, onChoose);
      tiles.set(player, tile);
      tile.update(table);
    }
    if (tiles.size !== before) arrange(wall);
  }

  scope.on(session, "change", update);
  scope.on(session, "moved", update);
  scope.on(window, "resize", () => arrange(wall));
  scope.onEnd(() => {
    for (const tile of tiles.values()) tile.destroy();
  });
  followLeaders(scope, session);
  update();
}
