import { Button } from "../../components/Button";
import { Loading, Section } from "../../components/Page";
import { passOn } from "../../components/Share";
import { gameName } from "../../games/catalogue";
import type { RoomFrame } from "../../generated/protocol";
import { useRequest } from "../../net/hooks";
import { joined, t } from "../../text/text";
import type { RoomController } from "../room/controller";
import { createRoom } from "../room/create";
import { timeDigits } from "../room/digits";
import { dealName, isAlone, roomAddress, roomCaption } from "../room/kinds";
import { ChallengeInvite, Closing } from "./Challenge";
import { Chart } from "./Chart";
import { Fairness } from "./Fairness";
import { Leaderboard, useBoard } from "./Leaderboard";
import { MatchResult } from "./MatchResult";
import { medallists, Podium } from "./Podium";
import { FollowRematch, Rematch } from "./Rematch";
import { gameStats, Result } from "./Result";
import { SoloBests } from "./SoloBests";
import { shareText, Ways } from "./Ways";
import { type Board, rankingText, standingText, verdict } from "./words";

const CHARTED = 20;

/** A finished room's podium, if anyone beat anyone. */
export function podiumOf(room: RoomFrame, { rows, total }: Board) {
  const best = medallists(rows);
  const shown = room.state === "finished" && total > 1 && best.length > 0;
  return shown && <Podium rows={rows} figure={(row) => rankingText(row, room.rank_by, timeDigits(best))} />;
}

/** The next of today's deals that the player has yet to start, or else a game alone. */
function NextDeal({ room }: { room: RoomFrame }) {
  const dailies = useRequest("today", {}, { optional: true }).reply?.dailies;
  if (!dailies) return null;
  const at = dailies.findIndex(({ game }) => game === room.game);
  const next = [...dailies.slice(at), ...dailies].find(({ you }) => !you);
  return (
    <Button
      look="gold large"
      action="next-deal"
      href={next ? `/daily/${next.game}` : `/solo/${room.game}?new`}
    >
      {next ? t("result.nextDeal", { game: gameName(next.game) }) : t("result.newDeal")}
    </Button>
  );
}

function NextStep({ room: controller, board: { you, total } }: { room: RoomController; board: Board }) {
  const { room, watching, hosting } = controller;
  const { game, rank_by, time_limit_s, max_undos, max_hints } = room;
  const button = (label: string, does: { action?: string; href?: string; onClick?: () => unknown }) => (
    <Button look="gold large" {...does}>
      {label}
    </Button>
  );
  if (room.kind === "round") return button(t("result.series"), { href: roomAddress(room) });
  if (room.club) return button(t("result.club"), { href: roomAddress(room) });
  if (room.kind === "daily") return <NextDeal room={room} />;
  if (isAlone(room)) {
    const sameTerms = () => createRoom({ mode: "solo", game, rank_by, time_limit_s, max_undos, max_hints });
    const secret = you && room.kind === "solo" && !room.practice;
    return button(t("result.newDeal"), {
      action: "rematch",
      ...(secret ? { onClick: sameTerms } : { href: `/solo/${game}?new` }),
    });
  }
  if (room.state !== "finished" && you)
    return button(t("challenge.invite"), {
      action: "invite",
      onClick: () => passOn({ text: shareText(room, you, total) }),
    });
  return watching && !you && !hosting ? <FollowRematch room={room} /> : <Rematch room={controller} />;
}

function GameResult({ room: controller }: { room: RoomController }) {
  const { room, code } = controller;
  const final = room.state === "finished";
  const { board } = useBoard(room);
  const tracks = useRequest("tracks", final ? { room: code, limit: CHARTED } : null).reply?.tracks;
  if (!board) return <Loading />;
  const { you, total } = board;
  return (
    <Result
      over={joined(roomCaption(room), dealName(room))}
      title={verdict(room, board)}
      game={room.game}
      tab={room.kind === "daily" && !room.club ? "today" : isAlone(room) ? "play" : "friends"}
      art={podiumOf(room, board)}
      stats={you ? gameStats(room, you, total) : []}
      why={standingText(room, board)}
      next={<NextStep room={controller} board={board} />}
      ways={<Ways room={room} board={board} />}
      badge={final ? <Fairness room={room} total={total} /> : <Closing room={room} />}
    >
      {isAlone(room) && you ? (
        <SoloBests room={room} you={you} />
      ) : (
        <Section title={t("standings")}>
          <Leaderboard room={room} first={board} />
        </Section>
      )}
      {final ? <Chart tracks={tracks} /> : room.kind === "challenge" && <ChallengeInvite room={controller} />}
    </Result>
  );
}

/** A room once it has finished, or once the player's own game there is over. */
export default function RoomResult({ room }: { room: RoomController }) {
  return room.room.kind === "match" ? <MatchResult room={room} /> : <GameResult room={room} />;
}
