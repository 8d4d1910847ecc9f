import { h } from "../dom.js";
import { gameName } from "../games.js";
import { kindOf } from "../room/kinds.js";
import { emblem } from "../ui/art.js";

/**
 * The top of a result's banner.
 * @param {import("../protocol.js").Room} room
 * @param {string} title
 */
export function bannerHead(room, title) {
  const about = `${kindOf(room).caption(room)} · ${gameName(room.game)}`;
  return [emblem(room.game), h("div", null, h("p", { class: "muted" }, about), h("h1", null, title))];
}
