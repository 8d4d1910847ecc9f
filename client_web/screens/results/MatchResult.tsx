import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Loading, Section } from "../../components/Page";
import { nameText } from "../../components/Player";
import type { RankedRow, TrackRow } from "../../generated/protocol";
import { redraw } from "../../lib/navigation";
import { client } from "../../net/client";
import { usePush, useRequest } from "../../net/hooks";
import { formatChange, joined, t } from "../../text/text";
import { NamePrompt } from "../lobby/Waiting";
import type { RoomController } from "../room/controller";
import { dealName, isOver, roomCaption } from "../room/kinds";
import { compareGames } from "../stage/ghosts";
import { opponentOf } from "../stage/rivals";
import { Chart } from "./Chart";
import { Fairness } from "./Fairness";
import { Games, useBoard } from "./Leaderboard";
import { gameStats, Result, type Stat } from "./Result";
import { Ways } from "./Ways";
import { type Board, comparison, standingText, verdict } from "./words";

/** Until a second person sits there is little to ask about, and their coming is pushed. */
const REFRESH_MS = { alone: 15_000, paired: 1000 };

/** The heading, and the sentences under it. All come from one reading of the match, so they cannot disagree. */
function story(
  { room, rows: seats }: RoomController,
  board: Board,
  pace?: TrackRow,
  refund?: number | null,
): [string, ...unknown[]] {
  const { you, rows } = board;
  const rival = [...rows, ...seats].find((row) => row.player !== client.player);
  const opponent = opponentOf(room);
  if (room.annulled)
    return [
      t("match.annulled"),
      t("match.annulled.means"),
      refund && t("match.refund", { change: formatChange(refund) }),
    ];
  if (opponent !== "live" && opponent !== "recorded" && opponent !== "later") {
    const outlook = t(room.state === "finished" ? "match.nobody" : "match.open.means");
    if (you && !you.rank) return [verdict(room, board), standingText(room, board)];
    if (!you || !pace || !isOver(pace.status))
      return [t(room.state === "finished" ? "match.unrated" : "match.recorded"), outlook];
    const side = compareGames(room.rank_by)(you, pace) < 0 ? "ahead" : "behind";
    return [t(`match.pace.${side}`), comparison(you, pace, side, room, t("match.bot")), outlook];
  }
  const who = you && rival && t(`match.${opponent}.means`, { name: nameText(rival, rows) });
  if (room.state !== "finished") return [t("match.running"), who];
  const winner = rows.find((row) => row.outcome === "won");
  const lost = winner && t("verdict.winner", { name: nameText(winner, rows) });
  const title =
    you?.outcome === "won"
      ? t("verdict.won")
      : lost || (rows[0]?.outcome ? t("match.drawn") : verdict(room, board));
  return [title, standingText(room, board), who, room.rated === false && t("match.notRated")];
}

function ratingStats({ rating = 0, rating_change: change, still_provisional }: RankedRow): Stat[] {
  if (typeof change !== "number") return [];
  return [
    {
      name: "rating",
      label: t(still_provisional ? "match.provisional" : "match.rating"),
      value: rating + change,
    },
    { name: "rating-before", label: t("match.before"), value: rating },
    { name: "rating-change", label: t("match.change"), value: formatChange(change) },
  ];
}

/** A match once the player's own game is over: its result, or what that still waits for. */
export function MatchResult({ room: controller }: { room: RoomController }) {
  const { room, code } = controller;
  const final = room.state === "finished";
  const alone = opponentOf(room) === "open";
  const [settled, setSettled] = useState(false);
  const every = settled ? undefined : alone ? REFRESH_MS.alone : REFRESH_MS.paired;
  const { board, reload } = useBoard(room, undefined, every);
  const tracks = useRequest("tracks", final || alone ? { room: code } : null, { every }).reply?.tracks;

  // A player whose game was struck has no row.
  const news = useRequest("match_results", room.annulled && board && !board.you ? {} : null).reply?.results;
  useEffect(reload, [room.rev]);
  usePush(
    "match_results",
    ({ results }) => results.some((each) => each.room === code && each.annulled) && redraw(),
  );
  useEffect(
    () => setSettled(final && (room.rated === false || Boolean(board?.rows.every((row) => row.outcome)))),
    [board, room],
  );
  useEffect(
    () => void (settled && board?.you && client.ask("match_results", { seen: [code] })),
    [settled, Boolean(board)],
  );
  if (!board) return <Loading />;

  const { you, rows, total } = board;
  const [title, ...why] = story(
    controller,
    board,
    tracks?.find(({ player }) => player === "pace"),
    (you ?? news?.find((each) => each.room === code))?.refund,
  );
  const rated = you && !room.annulled ? ratingStats(you) : [];
  const ratings = ({ rating = 0, rating_change: change }: RankedRow) =>
    !room.annulled &&
    typeof change === "number" &&
    t("match.ratings", { before: rating, after: rating + change });
  return (
    <Result
      over={joined(roomCaption(room), dealName(room))}
      title={title}
      game={room.game}
      tab="play"
      stats={[...rated, ...(you ? gameStats(room, you) : [])].slice(0, 5)}
      why={why.filter(Boolean).join(" ")}
      next={
        <>
          {you && <NamePrompt />}
          <Button look="gold large" action="find-match" href={`/match/${room.game}`}>
            {t(you ? "match.another" : "match.play")}
          </Button>
        </>
      }
      ways={<Ways room={room} board={board} />}
      badge={final && <Fairness room={room} total={total} />}
    >
      {!alone && (
        <Section title={t("standings")} aside={<a href={`/ladder/${room.game}`}>{t("nav.ladder")}</a>}>
          <Games rows={rows} room={code} replays={final} note={ratings} />
        </Section>
      )}
      {(final || alone) && <Chart tracks={tracks} />}
    </Result>
  );
}
