import { useEffect } from "preact/hooks";
import { Button } from "../../components/Button";
import { announce } from "../../lib/announce";
import { t } from "../../text/text";
import type { RoomController } from "../room/controller";
import { hasRematch, isOver } from "../room/kinds";
import { HurryButton, onlyBotsPlay } from "../stage/RoomMenu";
import { useBoard } from "./Leaderboard";
import { Rematch } from "./Rematch";
import { rankingText, standingText, verdict } from "./words";

/** For a player whose game is over while the race goes on: where they stand, and the ways on. */
export function After({ room: controller }: { room: RoomController }) {
  const { room, rows } = controller;
  const { board, reload } = useBoard(room);
  const racing = rows.filter((row) => !isOver(row.status)).length;
  const title = board && isOver(board.you?.status) ? verdict(room, board) : "";
  useEffect(reload, [racing]);
  useEffect(() => void (title && announce(title)), [title]);
  if (!title || !board?.you) return null;
  const someAway = rows.some((row) => !isOver(row.status) && !row.online && !row.bot);
  const leads = !hasRematch(room) && !onlyBotsPlay(controller);
  return (
    <section class="meanwhile on-table sheet paper" aria-label={t("result.yours")}>
      <h2>{title}</h2>
      <p class="figure">{rankingText(board.you, room.rank_by)}</p>
      <p class="why">{standingText(room, board)}</p>
      {racing > 0 && <p class="muted">{t("after.racing", { count: racing })}</p>}
      {someAway && room.idle_s && <p class="muted">{t("after.idle", { count: room.idle_s })}</p>}
      {hasRematch(room) && <Rematch room={controller} />}
      <HurryButton room={controller} />
      {!room.sealed && (
        <Button look={leads ? "gold" : ""} icon="eye" action="watch" onClick={() => controller.watch()}>
          {t("after.watch")}
        </Button>
      )}
    </section>
  );
}
