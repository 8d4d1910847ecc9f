import "./race.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { closeDialogs } from "../../components/Dialog";
import { Icon } from "../../components/Icon";
import { PlayTable } from "../../components/play/PlayTable";
import { Stage, useAwake } from "../../components/Stage";
import { lazy, usePref } from "../../lib/hooks";
import { redirect } from "../../lib/navigation";
import { client } from "../../net/client";
import { load } from "../../net/load";
import { loadTable } from "../../table/load";
import { t } from "../../text/text";
import type { RoomController } from "../room/controller";
import { useHeld } from "../room/hooks";
import { dealName, isAlone, isOver, pausesWhenAway, startsTogether } from "../room/kinds";
import { Countdown } from "./Countdown";
import { Deadline } from "./Deadline";
import { Lanes } from "./Lanes";
import { useNews, useRaceNews } from "./news";
import { Reactions, useCheers } from "./Reactions";
import { RoomMenu } from "./RoomMenu";
import { opponentOf, opponentText, useRivals } from "./rivals";

type Props = { room: RoomController };

/** A win is enjoyed for this long before anything covers the table. */
const APPLAUSE_MS = 1500;

/** Fetches a game's table while people gather, because the countdown is short. */
export function usePrefetch(game: string | false) {
  // The screen that needs the table will say what is wrong.
  useEffect(() => void (game && loadTable(game).catch(() => {})), [game]);
}

const After = lazy(async () => (await load(import("../results/After"), "results")).After);

/** The player's table, with the race around it. */
export function Race({ room: controller }: Props) {
  const { room, status, code } = controller;
  const [menuOpen, setMenuOpen] = useState(false);
  const [idle, setIdle] = useState(false);
  const [news, tell] = useNews();
  const { lanes, total, contest } = useRivals(controller);
  const cheers = useCheers(code);
  const together = startsTogether(room);
  const rematchWaits = together && Boolean(room.next_room) && !isOver(status);
  const afterwards = useHeld(
    together && isOver(status),
    controller.own && status === "won" ? APPLAUSE_MS : 0,
  );
  useRaceNews(contest ? lanes : [], tell);
  useAwake(!pausesWhenAway(room));
  usePrefetch(room.game);
  // A lesson must not hide the start, nor "Resign?" the result.
  useEffect(closeDialogs, [isOver(status)]);
  useEffect(() => void (rematchWaits && tell(t("news.rematch"), "tick")), [rematchWaits]);
  useEffect(() => void (room.pairing === "cancelled" && redirect("/")), [room.pairing]);

  const table = controller.tables.get(client.me.player);
  // The table follows the socket by itself, so rivals' moves need not render it again.
  const cards = useMemo(
    () =>
      table && (
        <PlayTable
          room={room}
          table={table}
          ranked={room.kind !== "played_on"}
          pauses={pausesWhenAway(room)}
          level={room.rank_by === "time" && !isAlone(room)}
          onChange={(own) => controller.setOwn(own)}
        />
      ),
    [Boolean(table), usePref("language")],
  );

  const leaveForRematch = async () =>
    (await load(import("../results/Rematch"), "results")).leaveForRematch(room);
  const tools = (
    <>
      {rematchWaits && (
        <Button look="gold small" action="to-rematch" onClick={leaveForRematch}>
          {t("rematch")}
        </Button>
      )}
      <Deadline room={controller} tell={tell} onIdle={setIdle} />
      {room.spectators > 0 && (
        <span class="watchers" role="img" aria-label={t("watching", { count: room.spectators })}>
          <Icon name="eye" />
          {room.spectators}
        </span>
      )}
      {together && <Reactions room={controller} />}
      <Button look="quiet" icon="more" label={t("menu")} action="menu" onClick={() => setMenuOpen(true)} />
    </>
  );
  const rail = !isAlone(room) && (
    <>
      {room.kind === "match" && (
        <p class="opponent" role="status" data-opponent={opponentOf(room)}>
          {opponentText(controller)}
        </p>
      )}
      <Lanes lanes={lanes} total={total} cheers={cheers} onMore={() => setMenuOpen(true)} />
    </>
  );

  return (
    <Stage
      title={dealName(room)}
      back={controller.host.back}
      tools={tools}
      rail={rail}
      news={idle ? t("news.idle") : news}
    >
      {cards ?? (!isAlone(room) && status === "waiting" && <Countdown room={controller} />)}
      {afterwards && room.state !== "finished" && <After room={controller} />}
      {menuOpen && <RoomMenu room={controller} onClose={() => setMenuOpen(false)} />}
    </Stage>
  );
}
