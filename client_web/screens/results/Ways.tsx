/** What a player can do next with a deal that has been played. */

import { Button } from "../../components/Button";
import { outsideAddress, passOn } from "../../components/Share";
import type { RankedRow, RoomFrame } from "../../generated/protocol";
import { formatDay } from "../../text/dates";
import { formatTime, joined, t } from "../../text/text";
import { playOn } from "../room/create";
import { dealName, isAlone, roomAddress } from "../room/kinds";
import { aidsUsed, type Board, rankingText } from "./words";

const SQUARES = 10;

/** A few lines for a chat, led by what the board ranks by. They hold no card or move, and no seed that is secret. */
export function shareText(room: RoomFrame, you: RankedRow, total: number) {
  const won = you.status === "won";
  const filled = Math.floor((you.progress * SQUARES) / 100);
  const mark = won ? (you.rank === 1 && total > 1 ? " 🏆" : " ✅") : "";
  return [
    joined("Same Deal", dealName(room), room.date && formatDay(room.date)),
    `${"🟩".repeat(filled)}${"⬜".repeat(SQUARES - filled)} ${rankingText(you, room.rank_by)}${mark}`,
    joined(
      total > 1 && you.rank && t("rank.of", { rank: you.rank, total }),
      won && room.rank_by === "score" ? formatTime(you.time_ms) : t("lane.moves", { count: you.moves }),
      ...aidsUsed(you),
    ),
    outsideAddress(roomAddress(room)),
  ].join("\n");
}

/** Until the room has finished there is only the player's own replay: the rest would give its deal away. */
export function Ways({ room, board: { you, total } }: { room: RoomFrame; board: Board }) {
  const code = room.room;
  const final = room.state === "finished";
  const played = you && you.moves > 0;
  const sameDeal = { href: `/?game=${room.game}&seed=${encodeURIComponent(room.seed ?? "")}` };
  return (
    <>
      {played && (
        <Button
          look="quiet"
          icon="book"
          action={final ? "review" : "replay"}
          href={final ? `/r/${code}/review` : `/r/${code}/replay/${you.player}`}
        >
          {t(final ? "result.review" : "result.replay")}
        </Button>
      )}
      {final && total > 1 && (
        <Button look="quiet" icon="tv" action="recap" href={`/r/${code}/recap`}>
          {t("result.recap")}
        </Button>
      )}
      {final && played && you.status !== "won" && (
        <Button look="quiet" icon="play" action="play-on" onClick={() => playOn(code, you.moves)}>
          {t("result.playOn")}
        </Button>
      )}
      {final && (
        <Button
          look="quiet"
          icon="again"
          action="same-deal"
          {...(you && !isAlone(room) ? { onClick: () => playOn(code, 0) } : sameDeal)}
        >
          {t(you ? "result.sameDeal" : "result.thisDeal")}
        </Button>
      )}
      {played && (
        <Button
          look="quiet"
          icon="share"
          action="copy-result"
          onClick={() => passOn({ text: shareText(room, you, total) })}
        >
          {t("result.share")}
        </Button>
      )}
    </>
  );
}
