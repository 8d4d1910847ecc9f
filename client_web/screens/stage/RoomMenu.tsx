import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Dialog } from "../../components/Dialog";
import { showSettings } from "../../components/Settings";
import { copy, outsideAddress } from "../../components/Share";
import { gameName } from "../../games/catalogue";
import { client, Refusal } from "../../net/client";
import { useOnline } from "../../net/hooks";
import { load } from "../../net/load";
import { t } from "../../text/text";
import type { RoomController } from "../room/controller";
import { isAlone, isOver, roomCaption, startsTogether } from "../room/kinds";
import { RoomTerms } from "../room/Terms";
import { LAST_CALL_MS } from "./Deadline";

type Props = { room: RoomController };
const loadBoard = () => load(import("../results/Leaderboard"), "results");

export function onlyBotsPlay({ rows, room }: RoomController) {
  const racing = rows.filter((row) => !isOver(row.status));
  return room.state === "playing" && racing.length > 0 && racing.every((row) => row.bot);
}

/** The ways to keep a slow player, or a bot, from holding everybody up. */
export function HurryButton({ room: controller }: Props) {
  const { room, hosting, status } = controller;
  if (status && onlyBotsPlay(controller))
    return (
      <Button look="gold" action="skip-bots" onClick={() => controller.send("skip_bots")}>
        {t("skipBots")}
      </Button>
    );
  const soon = room.ends_at !== null && room.ends_at - client.now() < LAST_CALL_MS;
  if (!hosting || !startsTogether(room) || room.state !== "playing" || soon) return null;
  return (
    <Button icon="flag" action="end" onClick={() => controller.send("end")}>
      {t("lastCall")}
    </Button>
  );
}

/** "How to play" over the present screen, so that the player keeps their seat. */
export async function showLesson(game: string) {
  if (!client.online) throw new Refusal({ code: "offline" });
  await (await load(import("../learn/dialog"), "learn", "settings")).openLesson(game);
}

/** What does not fit beside the table. It opens with no signal too, so it waits for nothing. */
export function RoomMenu({ room: controller, onClose }: Props & { onClose: () => void }) {
  const { room, code } = controller;
  const online = useOnline();
  const [board, setBoard] = useState<Awaited<ReturnType<typeof loadBoard>>>();
  useEffect(() => void (online && !isAlone(room) && loadBoard().then(setBoard)), [online]);
  const wait = !isAlone(room) && <p class="muted">{t(online ? "loading" : "menu.offline")}</p>;
  return (
    <Dialog title={gameName(room.game)} onClose={onClose}>
      <p class="over">{roomCaption(room)}</p>
      <RoomTerms room={room} />
      {board ? <board.Leaderboard room={room} linked={false} /> : wait}
      <HurryButton room={controller} />
      <div class="menu-items">
        {!room.sealed && (
          <Button look="quiet" icon="eye" onClick={() => copy(outsideAddress(`/r/${code}/watch`))}>
            {t("share.watch")}
          </Button>
        )}
        <Button look="quiet" icon="book" action="learn" onClick={() => showLesson(room.game)}>
          {t("nav.learn")}
        </Button>
        <Button look="quiet" icon="settings" action="settings" onClick={showSettings}>
          {t("settings")}
        </Button>
      </div>
    </Dialog>
  );
}
