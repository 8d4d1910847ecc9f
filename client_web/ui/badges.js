import { h } from "../dom.js";
import { load } from "../loader.js";
import { t } from "../text/text.js";
import { icon } from "./icons.js";

/** @typedef {import("../protocol.js").Room} Room */

/**
 * Says whether the deal is proven winnable and, when pressed, what that means.
 * @param {Room} room
 */
export function proofBadge({ proven_winnable: proven, seed, state }) {
  const key = proven ? "proof.yes" : "proof.no";
  async function onclick() {
    const { openDialog } = await load(import("./dialog.js"));
    const known = seed !== null && state !== "finished" && h("p", null, t("proof.seed", { seed }));
    openDialog(t(key), h("p", null, t(`${key}.means`)), known);
  }
  return h(
    "button",
    { class: "chip", "data-proven": String(proven), onclick },
    icon(proven ? "shield" : "unknown"),
    t(key),
  );
}

/** @param {number} seconds */
export function durationText(seconds) {
  if (seconds % 86400 === 0) return t("days", { count: seconds / 86400 });
  return seconds % 60 === 0 ? t("minutes", { count: seconds / 60 }) : t("seconds", { count: seconds });
}

/**
 * The terms of a room at a glance.
 * @param {Room} room
 */
export function roomChips(room) {
  const terms = [
    t(`rank.${room.rank_by}`),
    room.time_limit_s && t("limit", { time: durationText(room.time_limit_s) }),
    room.seed !== null && room.state !== "finished" && t("seed.known"),
    room.spectators > 0 && t("watching", { count: room.spectators }),
  ];
  return h(
    "div",
    { class: "actions" },
    proofBadge(room),
    terms.map((term) => (term ? h("span", { class: "chip" }, term) : null)),
  );
}
