import { h } from "../dom.js";
import { State } from "../room/states.js";
import { t } from "../text/text.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icons.js";

/** @typedef {import("../protocol.js").Room} Room */

/**
 * Says whether the deal is proven winnable and, when pressed, what that means.
 * @param {Room} room
 */
export function proofBadge({ proven_winnable: proven, seed, state }) {
  const key = proven ? "proof.yes" : "proof.no";
  function onclick() {
    const known = seed !== null && state !== State.FINISHED && h("p", null, t("proof.seed", { seed }));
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
 * The house rules that differ from a plain game's, in a few words each.
 * @param {Pick<Room, "max_undos" | "max_hints" | "last_call_s">} rules
 */
export function houseRules({ max_undos, max_hints, last_call_s }) {
  return [
    max_undos === 0 ? t("rule.noUndo") : max_undos && t("rule.undos", { count: max_undos }),
    max_hints === 0 ? t("rule.noHints") : max_hints < 3 && t("rule.hints", { count: max_hints }),
    last_call_s && t("rule.lastCall", { time: durationText(last_call_s) }),
  ].filter(Boolean);
}

/**
 * The terms of a room at a glance.
 * @param {Room} room
 */
export function roomChips(room) {
  const terms = [
    t(`rank.${room.rank_by}`),
    room.time_limit_s && t("limit", { time: durationText(room.time_limit_s) }),
    ...houseRules(room),
    room.seed !== null && room.state !== State.FINISHED && t("seed.known"),
    room.spectators > 0 && t("watching", { count: room.spectators }),
  ];
  return h(
    "div",
    { class: "actions" },
    proofBadge(room),
    terms.map((term) => (term ? h("span", { class: "chip" }, term) : null)),
  );
}
