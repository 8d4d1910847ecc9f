import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Stage, useAwake } from "../../components/Stage";
import { gameName } from "../../games/catalogue";
import { showAddress } from "../../lib/navigation";
import { formatDuration, t } from "../../text/text";
import type { RoomController } from "../room/controller";
import { isAlone } from "../room/kinds";
import { Reactions } from "../stage/Reactions";
import { RoomMenu } from "../stage/RoomMenu";
import { Tile } from "./Broadcast";
import { Live, RaceClock } from "./Live";
import { useLiveRace } from "./live-race";
import { viewOfRows } from "./race-view";
import { useSound } from "./sound";
import { useTeams } from "./teams";

/** A spectator's screen. */
export default function Wall({ room: controller, onOver }: { room: RoomController; onOver: () => void }) {
  const { room, code, watching, host } = controller;
  const race = useLiveRace(controller, onOver);
  const teams = useTeams(room.series);
  const [sound, soundButton] = useSound();
  const [pinned, setPinned] = useState(watching?.player ?? undefined);
  const [menu, setMenu] = useState(false);
  useAwake();

  function pin(tapped: string) {
    const player = tapped === pinned ? undefined : tapped;
    setPinned(player);
    // Asking anew in a finished room would cut off the moves that are still on their way.
    if (room.state !== "finished") controller.follow({ player, scenes: true });
    if (location.pathname.startsWith("/r/")) showAddress(`/r/${code}/watch${player ? `/${player}` : ""}`);
  }

  const tools = (
    <>
      <RaceClock race={race} />
      {!isAlone(room) && soundButton}
      <Reactions room={controller} />
      <Button look="quiet" icon="more" action="menu" label={t("menu.more")} onClick={() => setMenu(true)} />
    </>
  );
  return (
    <Stage title={gameName(room.game)} back={host.back} tools={tools} class="spectating">
      {isAlone(room) ? (
        <OnlyTable room={controller} />
      ) : (
        <Live {...{ race, teams, sound, pinned }} onPin={race.cards ? pin : undefined} />
      )}
      {menu && <RoomMenu room={controller} onClose={() => setMenu(false)} />}
    </Stage>
  );
}

/** Someone who plays alone. The counters are the table's own, so they are as late as its cards. */
function OnlyTable({ room: { room, rows, tables } }: { room: RoomController }) {
  const { runners } = viewOfRows(rows.map((row) => ({ ...row, ...tables.get(row.player) })));
  const late = room.watch_delay_s > 0 && t("watch.delay", { time: formatDuration(room.watch_delay_s) });
  return (
    <div class="only-table">
      {runners.map((runner) => (
        <Tile
          key={runner.player}
          runner={runner}
          field={{ runners, rankBy: room.rank_by }}
          game={room.game}
          piles={tables.get(runner.player)?.piles}
        />
      ))}
      <p class="muted">{room.sealed ? t("watch.sealed") : late}</p>
    </div>
  );
}
