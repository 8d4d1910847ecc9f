/** What a player can do next with a deal that they have played. */
import { h } from "../dom.js";
import { link } from "../net/link.js";
import { createRoom, playOn } from "../room/create.js";
import { isOver, State, Status } from "../room/states.js";
import { t } from "../text/text.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";

/** @typedef {import("../protocol.js").Room} Room */
/** @typedef {import("../protocol.js").Row} Row */

/**
 * @param {string} label
 * @param {string} href
 * @param {string} mark Its `data-action`.
 */
export const markedLink = (label, href, mark, look = "") =>
  h("a", { class: `button ${look}`, href, "data-action": mark }, mark === "replay" && icon("play"), label);

/** @param {Room} room */
export const ownReplayLink = ({ room }) =>
  markedLink(t("result.replay"), `/r/${room}/replay/${link.me.player}`, "replay");

/**
 * Until the room has finished there is only the player's own replay: the rest would give its deal away.
 * @param {import("../scope.js").Scope} scope
 * @param {Room} room
 * @param {Row | null | undefined} you
 */
export function secondChances(scope, room, you) {
  const played = you && isOver(you.status) && you.moves > 0;
  if (room.state !== State.FINISHED) return [played && ownReplayLink(room)];
  const again = () =>
    you ? playOn(scope, room.room, 0) : createRoom(scope, { mode: "solo", game: room.game, seed: room.seed });
  return [
    played && markedLink(t("result.review"), `/r/${room.room}/review`, "review"),
    played &&
      you.status !== Status.WON &&
      button(t("result.playOn"), () => playOn(scope, room.room, you.moves), "", "play-on"),
    button(t(you ? "result.sameDeal" : "result.thisDeal"), again, "", "same-deal"),
  ];
}
