import { fill, h } from "../dom.js";
import { gameName } from "../games.js";
import { formatMoment } from "../text/dates.js";
import { t } from "../text/text.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { actionButton } from "./actions.js";
import { operate } from "./session.js";

/**
 * @typedef {import("../dom.js").Child} Child
 * @typedef {{player: string, name: string, banned: boolean, renamed: boolean}} Player
 * @typedef {{
 *   id: string, at: number, player: string, name: string, room: string | null,
 *   reason: "name" | "result", count: number,
 * }} Report
 * @typedef {{at: number, action: string, player?: string, name?: string, room?: string, series?: string}} LogEntry
 * @typedef {() => unknown} Refresh
 */

/**
 * @param {HTMLElement[]} items
 * @param {string} emptyKey
 */
const list = (items, emptyKey) =>
  items.length ? h("ul", { class: "cases" }, items) : h("p", { class: "muted" }, t(emptyKey));

/**
 * @param {Child} title
 * @param {import("../dom.js").Leaf[]} details
 * @param {...Child} buttons
 */
function item(title, details, ...buttons) {
  const facts = details.filter(Boolean).map((detail) => h("span", null, detail));
  return h(
    "li",
    null,
    h("b", null, title),
    h("small", { class: "muted" }, facts),
    buttons.length > 0 && h("div", { class: "actions" }, ...buttons),
  );
}

/** @param {string | null | undefined} room */
const roomLink = (room) => room && h("a", { href: `/r/${room}/watch`, target: "_blank" }, room);

/**
 * @param {Report[]} reports
 * @param {Refresh} refresh
 */
export function reportList(reports, refresh) {
  const items = reports.map(({ id, at, player, name, room, reason, count }) => {
    const shown = name || t("nameless");
    return item(
      h("bdi", null, shown),
      [t(`admin.reason.${reason}`), t("admin.count", { count }), formatMoment(at), roomLink(room)],
      actionButton("rename", { player, report: id }, shown, refresh),
      actionButton("ban", { player, report: id }, shown, refresh),
      room && actionButton("strike", { player, room, report: id }, shown, refresh),
      actionButton("dismiss", { player, report: id }, shown, refresh),
    );
  });
  return list(items, "admin.reports.none");
}

/**
 * Fills `place` with the players that a request gives, and again after each action on one of them.
 * @param {HTMLElement} place
 * @param {{name: string} | {room: string}} query
 * @param {Refresh} refresh
 */
export async function showPlayers(place, query, refresh) {
  const room = "room" in query ? query.room : null;
  /** @type {{players: Player[]}} */
  const { players } = await operate(room ? "admin_players" : "admin_search", query);
  const again = () => Promise.all([showPlayers(place, query, refresh), refresh()]);
  const items = players.map(({ player, name, banned, renamed }) => {
    const shown = name || t("nameless");
    return item(
      h("bdi", null, shown),
      [player, banned && t("admin.banned"), renamed && t("admin.renamed")],
      actionButton("rename", { player }, shown, again),
      actionButton(banned ? "unban" : "ban", { player }, shown, again),
      room && actionButton("strike", { player, room }, shown, again),
    );
  });
  fill(place, list(items, "admin.search.none"));
}

/**
 * @param {import("../protocol.js").Room[]} rooms
 * @param {Refresh} refresh
 */
export function roomList(rooms, refresh) {
  const items = rooms.map(({ room, game, players = 0, host_name }) => {
    async function openPlayers() {
      const place = h("div");
      await showPlayers(place, { room }, refresh);
      openDialog(`${t("admin.players")}: ${room}`, place);
    }
    return item(
      [gameName(game), host_name && " · ", host_name && h("bdi", null, host_name)],
      [roomLink(room), t("players", { count: players })],
      button(t("admin.players"), openPlayers, "small", "players"),
      actionButton("close", { room }, room, refresh),
    );
  });
  return list(items, "admin.rooms.none");
}

/**
 * @param {import("../series/frames.js").Summary[]} listed
 * @param {Refresh} refresh
 */
export function seriesList(listed, refresh) {
  const items = listed.map(({ series, name, game, host_name, members = 0 }) =>
    item(
      h("bdi", null, name || gameName(game)),
      [
        h("a", { href: `/s/${series}?watch`, target: "_blank" }, series),
        h("bdi", null, host_name),
        t("players", { count: members }),
      ],
      actionButton("close", { room: series }, series, refresh),
    ),
  );
  return list(items, "admin.rooms.none");
}

/** @param {LogEntry[]} log */
export function logList(log) {
  const items = log.map(({ at, action, player, name, room, series }) =>
    item(t(`admin.${action}`), [
      formatMoment(at),
      name && h("bdi", null, name),
      player,
      roomLink(room),
      series,
    ]),
  );
  return list(items, "admin.log.none");
}
