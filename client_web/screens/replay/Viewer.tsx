/** What a replay and a review share: one player's game on a stage. */

import "./replay.css";
import type { ComponentChildren } from "preact";
import { Button } from "../../components/Button";
import { copy, outsideAddress } from "../../components/Share";
import { Stage } from "../../components/Stage";
import { gameName } from "../../games/catalogue";
import type { LookedUpRoom, Step } from "../../generated/protocol";
import { query } from "../../lib/navigation";
import { client } from "../../net/client";
import { TableView } from "../../table/TableView";
import { joined, t } from "../../text/text";
import { useOnce } from "../room/hooks";
import { resultsAddress } from "../room/kinds";
import { fetchGame } from "./fetch-game";
import type { Mark } from "./games";
import { type Player, Transport } from "./Transport";

export type PlayedGame = { room: LookedUpRoom; player: string; name: string; positions: Step[] };

/** The move that the address points at, with `?at=`. */
export const askedMove = () => Number.parseInt(query().get("at") ?? "", 10) || 0;

/** With no player named, it is one's own. */
export const usePlayedGame = (code: string, named?: string) =>
  useOnce(async (signal): Promise<PlayedGame> => {
    const room = await client.ask("lookup", { room: code }, signal);
    const player = named ?? client.me.player;
    return { room, player, ...(await fetchGame(code, player, signal)) };
  });

type Props = {
  game: PlayedGame;
  player: Player;
  /** Where a link to this position leads, if others can open it. */
  address?: string;
  /** A move to outline on the table. */
  outlined?: string | null;
  marks?: Mark[][];
  /** Who plays on the second table. */
  rival?: string;
  class: string;
  children: ComponentChildren;
};

export function Viewer({ game, player, address, outlined, marks, rival, class: name, children }: Props) {
  const { room } = game;
  const { piles, score, progress, beside } = player.position;
  const whose = game.player === "solver" ? t("replay.solver") : game.name || t("nameless");
  const tools = (
    <>
      <small class="tally">{joined(`${progress}%`, t("replay.score", { score }))}</small>
      {address && (
        <Button
          look="quiet"
          icon="copy"
          label={t("share.copy")}
          onClick={() => copy(outsideAddress(address))}
        />
      )}
    </>
  );
  return (
    <Stage
      title={joined(whose, gameName(room.game))}
      back={resultsAddress(room)}
      tools={tools}
      class="viewing"
    >
      <div class={`viewer ${name}`}>
        <div class="boards">
          <div class="seat">
            <div>
              <TableView game={room.game} piles={piles} animate={player.stepped} mark={outlined} />
            </div>
          </div>
          {beside && (
            <div class="seat beside">
              <p>{joined(rival, t("watch.moves", { count: beside.moves }), `${beside.progress}%`)}</p>
              <div>
                <TableView game={room.game} piles={beside.piles} animate={player.stepped} />
              </div>
            </div>
          )}
        </div>
        <div class="notes">{children}</div>
        <Transport player={player} marks={marks} />
      </div>
    </Stage>
  );
}
