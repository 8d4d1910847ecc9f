import { useEffect, useRef } from "preact/hooks";
import { client } from "../../net/client";
import { useNow } from "../../net/hooks";
import { formatTime, t } from "../../text/text";
import type { RoomController } from "../room/controller";
import { isOver, startsTogether } from "../room/kinds";
import type { Tell } from "./news";

/** The bar counts the room's end down from here: a little over what a host's call leaves. */
export const LAST_CALL_MS = 125_000;
const LAST_MINUTE_MS = 60_000;
const IDLE_WARNING_MS = 30_000;
const NEVER = Number.POSITIVE_INFINITY;

/** When the player's own game ends if they make no move. */
function idleDeadline({ room, status, tables, movedAt }: RoomController) {
  const table = tables.get(client.me.player);
  if (!table || status !== "playing" || !room.idle_s || !room.idle_from) return NEVER;
  return Math.max(table.idle_at ?? 0, Math.max(room.idle_from, movedAt) + room.idle_s * 1000);
}

type Props = { room: RoomController; tell: Tell; onIdle?: (idle: boolean) => void };

/** Counts down to the room's end or to the idle limit, whichever is first, and warns of both. */
export function Deadline({ room: controller, tell, onIdle }: Props) {
  useNow(250);
  const { room, status, tables } = controller;
  const now = controller.now();
  const end = (room.state !== "finished" && room.ends_at) || NEVER;
  const ownEnd = (!startsTogether(room) && !isOver(status) && tables.get(client.me.player)?.ends_at) || NEVER;
  const left = Math.min(end, ownEnd) - now;
  const idleLeft = idleDeadline(controller) - now;
  // With a short allowance, a warning after every move would be noise.
  const idle = idleLeft < Math.min(left, IDLE_WARNING_MS, ((room.idle_s ?? 0) * 1000 * 2) / 3);

  const lastMinute = left < LAST_MINUTE_MS;
  const known = useRef({ end, lastMinute: false });
  useEffect(() => {
    const time = formatTime(left + 999);
    if (end < known.current.end) tell(t("news.lastCall", { time }), "tick");
    else if (lastMinute && !known.current.lastMinute) tell(t("news.left", { time }), "tick");
    known.current = { end, lastMinute };
  }, [end, lastMinute]);
  useEffect(() => {
    if (idle) tell(t("news.idle"), "tick");
    onIdle?.(idle);
  }, [idle]);

  if (!idle && (end - now > LAST_CALL_MS || room.state !== "playing")) return null;
  return (
    <b class="ending" role="timer" data-cause={idle ? "idle" : left === end - now ? "end" : "room"}>
      {formatTime((idle ? idleLeft : end - now) + 999)}
    </b>
  );
}
