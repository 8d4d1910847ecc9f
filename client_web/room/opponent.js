import { link } from "../net/link.js";
import { t } from "../text/text.js";
import { nameText } from "../ui/people.js";

/**
 * What the player of a match is up against.
 * - "waiting": not known yet.
 * - "live": a person who started at the same moment.
 * - "recorded": the game of a person who started earlier.
 * - "later": a person who started later, and races the player's game.
 * - "open": nobody yet. A bot's track sets the pace.
 * - "cancelled": nothing, as the player left before it began.
 * @param {import("../protocol.js").Room} room
 */
export function opponentOf({ pairing = "waiting", starts = [] }) {
  return pairing === "recorded" && starts[0].player === link.me.player ? "later" : pairing;
}

/**
 * The same in words.
 * @param {import("../protocol.js").Room} room
 * @param {import("../protocol.js").Row[]} rows
 */
export function opponentText(room, rows) {
  const rival = rows.find((row) => row.player !== link.me.player);
  return t(`opponent.${opponentOf(room)}`, { name: rival ? nameText(rival, rows) : "…" });
}
