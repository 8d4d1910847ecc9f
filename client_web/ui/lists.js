import { h } from "../dom.js";
import { gameName } from "../games.js";
import { kindOf } from "../room/kinds.js";
import { t } from "../text/text.js";
import { emblem } from "./art.js";
import { icon } from "./icons.js";

/**
 * A line of a list that leads somewhere.
 * @param {string} href
 * @param {string} game
 * @param {import("../dom.js").Child} title
 * @param {...import("../dom.js").Child} details A line each.
 */
export function entry(href, game, title, ...details) {
  const words = h(
    "span",
    null,
    h("b", null, title),
    details.filter(Boolean).map((line) => h("small", null, line)),
  );
  return h("li", null, h("a", { href }, emblem(game), words, icon("next")));
}

/** @param {import("../dom.js").Child} entries */
export const entryList = (entries) => h("ul", { class: "entries" }, entries);

/** @param {{club: string, name: string, game: string}} club */
export const clubEntry = ({ club, name, game }) =>
  entry(`/c/${club}`, game, h("bdi", null, name), gameName(game));

/**
 * A public room: a way in while it takes players, and else a way to watch.
 * @param {import("../protocol.js").Room} listed
 */
export function roomEntry(listed) {
  const { room, game, players = 0, host_name } = listed;
  const joinable = kindOf(listed).seatsNow(listed);
  const title = [h("bdi", null, host_name || t("nameless")), ` · ${gameName(game)}`];
  const detail = `${t(joinable ? "rooms.join" : "rooms.watch")} · ${t("players", { count: players })}`;
  return entry(joinable ? `/r/${room}` : `/r/${room}/watch`, game, title, detail);
}

/** @param {{room: string, game: string, mode: string, date: string | null, progress: number}} played */
export function resumeEntry(played) {
  const { room, game, progress } = played;
  return entry(`/r/${room}`, game, gameName(game), `${t(kindOf(played).label)} · ${progress}%`);
}
