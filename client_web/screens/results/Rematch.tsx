/** Rematches in a room that belongs to no series. Whoever asks the server first hosts the next room. */

import { useEffect } from "preact/hooks";
import { Button } from "../../components/Button";
import { confirm } from "../../components/Dialog";
import { nameText } from "../../components/Player";
import { showRefusal } from "../../components/toast";
import type { LookedUpRoom, RoomFrame } from "../../generated/protocol";
import { useRedraw } from "../../lib/hooks";
import { navigate, redirect } from "../../lib/navigation";
import { client, Refusal } from "../../net/client";
import { t } from "../../text/text";
import type { RoomController } from "../room/controller";
import { useHeld } from "../room/hooks";
import { seatsNow, startsTogether } from "../room/kinds";

/** A guest who has waited this long for the host may host the rematch themselves. */
const HOST_PATIENCE_MS = 30_000;
/** Spectators get this long with the podium before they follow a rematch. */
const PODIUM_MS = 6000;

/** The rooms whose rematch the player has asked for. It outlasts the view that they asked in. */
const asked = new WeakSet<RoomController>();

/** Follows the rematches of a room to the last of them. */
async function latestRoom({ room, next_room }: RoomFrame): Promise<LookedUpRoom> {
  const next = await client.request("lookup", { room: next_room ?? room });
  return next.next_room ? latestRoom(next) : next;
}

export const joinLatest = async (room: RoomFrame) => navigate(`/r/${(await latestRoom(room)).room}`);

/** Gives up the game in hand for the rematch, but only with a seat there. */
export async function leaveForRematch(room: RoomFrame) {
  const next = await latestRoom(room);
  if (!next.you && !seatsNow(next)) throw new Refusal({ code: "room_closed", reason: "race_started" });
  if (!(await confirm(t("news.rematch"), t("rematch.means"), t("rematch.resign")))) return;
  await client.request("join", { room: next.room });
  // The game may have ended by itself while the question was open.
  await client.request("resign", { room: room.room }).catch(() => {});
  navigate(`/r/${next.room}`);
}

/** In a race only the host's press makes the room: a guest's waits for that, and then follows. */
export function Rematch({ room: controller }: { room: RoomController }) {
  const { room, rows, hosting } = controller;
  const redraw = useRedraw();
  const waits = asked.has(controller);
  const impatient = useHeld(waits && room.state === "finished", HOST_PATIENCE_MS);
  useEffect(
    () => void (room.next_room && asked.delete(controller) && joinLatest(room).catch(showRefusal)),
    [room.next_room],
  );

  const host = async () => navigate(`/r/${(await client.request("rematch", { room: room.room })).room}`);
  function press() {
    if (room.next_room) return joinLatest(room);
    if (hosting || !startsTogether(room) || !room.host) return host();
    asked.add(controller);
    redraw();
  }

  if (!waits)
    return (
      <Button look="gold large" action="rematch" onClick={press}>
        {t(room.next_room ? "rematch.join" : "rematch")}
      </Button>
    );
  const name = nameText(rows.find((row) => row.player === room.host) ?? { player: "", name: room.host_name });
  return (
    <>
      <p class="waiting" role="status">
        {t("rematch.awaited", { name })}
      </p>
      {impatient && (
        <Button action="host-rematch" onClick={host}>
          {t("rematch.host")}
        </Button>
      )}
    </>
  );
}

/** Takes a spectator on to the rematch, once there is one. */
export function FollowRematch({ room }: { room: RoomFrame }) {
  const due = useHeld(Boolean(room.next_room), PODIUM_MS);
  useEffect(
    () => void (due && latestRoom(room).then((next) => redirect(`/r/${next.room}/watch`), showRefusal)),
    [due],
  );
  return room.next_room ? (
    <Button look="gold large" href={`/r/${room.next_room}/watch`}>
      {t("rematch.follow")}
    </Button>
  ) : null;
}
