import { Button } from "../../components/Button";
import { confirm } from "../../components/Dialog";
import { Menu } from "../../components/Menu";
import { askName } from "../../components/Name";
import { nameText } from "../../components/Player";
import { copy, outsideAddress } from "../../components/Share";
import { gameName } from "../../games/catalogue";
import type { Row } from "../../generated/protocol";
import { client } from "../../net/client";
import { load } from "../../net/load";
import { joined, t } from "../../text/text";
import type { RoomController } from "../room/controller";
import { RoomTerms } from "../room/Terms";
import { usePrefetch } from "../stage/Race";
import { Invite, NamePrompt, RaceRules, type Seat, Waiting } from "./Waiting";

function seatOf(controller: RoomController, row: Row): Seat {
  const { player, bot, online } = row;
  const label = t("lobby.kick", { name: nameText(row, controller.rows) });
  async function kick() {
    if (bot || (await confirm(label, t("lobby.kick.means"), t("remove"))))
      await controller.send("kick", { player });
  }
  const rename = player === client.player && { label: t("name.change"), onClick: askName };
  return {
    ...row,
    absent: !online && !bot,
    note: joined(player === controller.room.host && t("lobby.host"), !online && !bot && t("away")),
    press: rename || (controller.hosting ? { label, onClick: kick } : undefined),
  };
}

/** A plain room before its race starts. Only programs make these, and people can join them. */
export default function RoomLobby({ room: controller }: { room: RoomController }) {
  const { room, rows, code, hosting, watching } = controller;
  const mayStart = hosting || room.deputy === client.player;
  const host = rows.find((row) => row.player === room.host);
  const waiting = host ? t("lobby.waitFor", { name: nameText(host, rows) }) : t("lobby.wait");
  const configure = async () => (await load(import("../setup/dialogs"), "setup")).configureRoom(controller);
  const copyWatchLink = () => copy(outsideAddress(`/r/${code}/watch`));
  usePrefetch(!watching && room.game);
  return (
    <Waiting
      title={gameName(room.game)}
      over={t("mode.live")}
      game={room.game}
      menu={<Menu items={[{ label: t("share.watch"), icon: "eye", onClick: copyWatchLink }]} />}
      seats={rows.toSorted((a, b) => a.joined_at - b.joined_at).map((row) => seatOf(controller, row))}
      onAddBot={hosting ? (level) => controller.send("add_bot", { level }) : undefined}
      status={!hosting && (mayStart ? t("lobby.deputy") : waiting)}
      next={
        <>
          {!watching && <NamePrompt />}
          {mayStart && (
            <Button look="gold large" action="start" onClick={() => controller.send("start")}>
              {t("lobby.start")}
            </Button>
          )}
          {watching && !hosting && (
            <Button look="gold large" action="sit" onClick={() => controller.sit()}>
              {t("lobby.sit")}
            </Button>
          )}
        </>
      }
    >
      <Invite path={`/r/${code}`} code={code} />
      <RaceRules title={t("lobby.rules")} rules={room} onConfigure={hosting && configure}>
        <RoomTerms room={room} />
      </RaceRules>
    </Waiting>
  );
}
