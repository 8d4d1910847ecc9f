import { link } from "../net/link.js";
import { State } from "../room/states.js";
import { t } from "../text/text.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { LAST_CALL_MS } from "./deadlines.js";

/** @typedef {import("../room/session.js").Session} Session */

/** @param {Session} session */
export function mayCallEnd({ hosting, room, kind }) {
  const soon = room.ends_at !== null && room.ends_at - link.now() < LAST_CALL_MS;
  return hosting && kind.together && room.state === State.PLAYING && !soon;
}

/**
 * The host's way to keep one slow player from holding everybody up.
 * @param {Session} session
 */
export function lastCallButton(session) {
  return button([icon("flag"), t("lastCall")], () => session.change("end"), "", "end");
}
