/** Rematches in a room that belongs to no series. Whoever asks the server first hosts the next room. */
import { h } from "../dom.js";
import { navigate } from "../navigation.js";
import { link, Refusal } from "../net/link.js";
import { t } from "../text/text.js";
import { button, showRefusal } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialog.js";
import { redrawer } from "../ui/live.js";
import { nameText } from "../ui/people.js";
import { kindOf } from "./kinds.js";
import { State } from "./states.js";

/** @typedef {import("./session.js").Session} Session */

/** A guest who has waited this long for the host may host the rematch themselves. */
const HOST_PATIENCE_MS = 30_000;

/** When this page's player asked for a rematch. It outlasts the view that they asked in. @type {WeakMap<Session, number>} */
const askedAt = new WeakMap();

/**
 * Follows the rematches of a room to the last of them.
 * @param {import("../protocol.js").Room} room
 */
export async function latestRoom(room) {
  let latest = room;
  while (latest.next_room) latest = await link.request("lookup", { room: latest.next_room });
  return latest;
}

/** @param {Session} session */
export async function joinLatest({ room }) {
  navigate(`/r/${(await latestRoom(room)).room}`);
}

/** @param {Session} session */
async function hostRematch({ code }) {
  navigate(`/r/${(await link.request("rematch", { room: code })).room}`);
}

/**
 * Gives up the game in hand for the rematch, but only with a seat there.
 * @param {Session} session
 */
export async function leaveForRematch({ room, code }) {
  const next = await latestRoom(room);
  if (!next.you && !kindOf(next).seatsNow(next))
    throw new Refusal({ code: "room_closed", reason: "race_started" });
  if (!(await confirmDialog(t("rematch.waiting"), t("rematch.means"), t("rematch.resign")))) return;
  await link.request("join", { room: next.room });
  // The game may have ended by itself while the question was open.
  await link.request("resign", { room: code }).catch(() => {});
  navigate(`/r/${next.room}`);
}

/**
 * The Rematch button. In a race only the host's makes the room: a guest's waits for that, and then follows.
 * @param {import("../scope.js").Scope} scope
 * @param {Session} session
 */
export function rematchControl(scope, session) {
  const element = h("span", { class: "contents" });
  const hostName = () => {
    const { host, host_name = "" } = session.room;
    return nameText(session.rows.find((row) => row.player === host) ?? { player: "", name: host_name });
  };

  function ask() {
    if (session.hosting || !session.kind.together || !session.room.host) return hostRematch(session);
    askedAt.set(session, link.now());
    update();
  }

  const draw = redrawer(
    element,
    (/** @type {{next: unknown, asked: boolean, late: boolean}} */ { next, asked, late }) => {
      if (next) return button(t("rematch.join"), () => joinLatest(session), "gold", "rematch");
      if (!asked) return button(t("rematch"), ask, "gold", "rematch");
      return [
        h("p", { class: "awaiting", role: "status" }, t("rematch.awaited", { name: hostName() })),
        late && button(t("rematch.host"), () => hostRematch(session), "", "host-rematch"),
      ];
    },
  );

  function update() {
    const { next_room: next, state } = session.room;
    const since = askedAt.get(session);
    if (next && askedAt.delete(session)) joinLatest(session).catch(showRefusal);
    const late = state === State.FINISHED && link.now() - (since ?? Number.NaN) > HOST_PATIENCE_MS;
    draw({ next, asked: since !== undefined, late });
  }

  scope.on(session, "change", update);
  scope.every(1000, update);
  return element;
}
