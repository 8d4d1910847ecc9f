import { createRoom } from "../room/create.js";
import { t } from "../text/text.js";
import { button } from "../ui/controls.js";

/**
 * Plays a finished room's deal again, alone and outside its ranks.
 * @param {import("../scope.js").Scope} scope
 * @param {import("../protocol.js").Room} room
 */
export function sameDealButton(scope, { game, seed }) {
  return button(t("result.sameDeal"), () => createRoom(scope, { mode: "solo", game, seed }), "", "same-deal");
}
