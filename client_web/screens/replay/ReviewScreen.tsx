import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Loading, useExplanation } from "../../components/Page";
import { nameText } from "../../components/Player";
import { showRefusal } from "../../components/toast";
import type { RankedRow, Step } from "../../generated/protocol";
import { client, Refusal } from "../../net/client";
import { useRequest } from "../../net/hooks";
import { t } from "../../text/text";
import { playOn } from "../room/create";
import { Coach } from "./Coach";
import { fetchGame } from "./fetch-game";
import { ASK_AGAIN_MS, extend, markMoves, onOneClock, type Position } from "./games";
import { MoveList } from "./MoveList";
import { usePlayer } from "./Transport";
import { askedMove, type PlayedGame, usePlayedGame, Viewer } from "./Viewer";

/** `/r/CODE/review[/PLAYER][?at=MOVE]`. */
export default function ReviewScreen({ code, player }: { code: string; player?: string }) {
  const game = usePlayedGame(code, player);
  if (game && game.room.state !== "finished")
    throw new Refusal({ code: "forbidden", reason: "not_finished" });
  return game ? <Review game={game} /> : <Loading />;
}

/** The review, asked for again until the solver has done. */
function useReview({ room, player }: PlayedGame) {
  const { reply, error, reload } = useRequest("review", { room: room.room, player }, { optional: true });
  useEffect(() => {
    const timer = reply?.state === "searching" ? setTimeout(reload, ASK_AGAIN_MS) : 0;
    return () => clearTimeout(timer);
  }, [reply]);
  return { review: reply, trouble: useExplanation(error) };
}

function Review({ game }: { game: PlayedGame }) {
  const { room, positions } = game;
  const { review, trouble } = useReview(game);
  const { reply: board } = useRequest("leaderboard", { room: room.room, limit: 100 });
  const player = usePlayer(positions, askedMove() || positions.length, false);
  const opening = useRef(player.position);
  const [rival, setRival] = useState<{ row: RankedRow; line: Position[] }>();
  const [win, setWin] = useState<Step[]>();

  const done = review?.state === "done";
  const turn = done && review.move && review.at !== null ? review.at + 1 : null;
  const marks = useMemo(() => (win ? [] : markMoves(positions, review?.hints ?? [], turn)), [review, win]);
  const { moves, progress } = player.position;
  const ownMoves = win ? win[0].moves : moves;
  const rows = [
    ...new Map(
      [...(board?.rows ?? []), ...(board?.you ? [board.you] : [])].map((row) => [row.player, row]),
    ).values(),
  ];
  const people = [...rows.filter((row) => row.player !== game.player), game];
  const rivals = rows.filter((row) => row.player !== game.player && row.moves > 0);
  const label = (row: RankedRow) =>
    `${row.rank ?? "–"}. ${nameText(row, people)}${row.bot ? ` (${t("bot")})` : ""}`;
  const onTry = game.player === client.player ? (at: number) => playOn(room.room, at) : undefined;
  const indexIn = (line: Position[], at: number) => line.findIndex((position) => position.moves === at);

  function showGame(at: number, line: Position[] = rival?.line ?? positions) {
    setWin(undefined);
    player.load(line, indexIn(line, at));
  }

  function toggleWin() {
    if (win || !review || review.at === null) return showGame(ownMoves);
    const line = extend([positions[review.at]], review.steps);
    setWin(line);
    player.load(line, 0);
  }

  async function compare(row?: RankedRow) {
    const theirs = row && (await fetchGame(room.room, row.player)).positions;
    const line = theirs ? onOneClock(positions, theirs) : positions;
    setRival(row && { row, line });
    showGame(ownMoves, line);
  }

  // The review moves the table to where the win was lost, or else to a first moment, unless the reader has chosen.
  useEffect(() => {
    const at = done ? (review.at ?? review.coaching[0]?.at) : undefined;
    if (at !== undefined && !askedMove() && player.position === opening.current) showGame(at);
  }, [done]);

  const outlined = win ? win[player.at + 1]?.move : moves + 1 === turn ? review?.move : null;
  const address = `/r/${room.room}/review/${game.player}${ownMoves ? `?at=${ownMoves}` : ""}`;
  return (
    <Viewer {...{ game, player, address, outlined, marks }} rival={rival && label(rival.row)} class="review">
      <Coach {...{ game, review, trouble, people, onTry }} shown={win ? null : moves} onShow={showGame} />
      <div class="actions">
        {Boolean(win || review?.steps.length) && (
          <Button look="small gold" action="show-win" onClick={toggleWin}>
            {t(win ? "review.back" : "review.showWin")}
          </Button>
        )}
        {onTry && (win || progress < 100) && (
          <Button look="small" action="play-from-here" onClick={() => onTry(ownMoves)}>
            {t("review.playFromMove", { at: ownMoves })}
          </Button>
        )}
        {rivals.length > 0 && (
          <select
            aria-label={t("review.beside")}
            onChange={({ currentTarget }) =>
              compare(rivals[currentTarget.selectedIndex - 1]).catch(showRefusal)
            }
          >
            <option value="">{t("review.alone")}</option>
            {rivals.map((row) => (
              <option key={row.player} value={row.player}>
                {label(row)}
              </option>
            ))}
          </select>
        )}
      </div>
      <MoveList
        {...{ marks, moves }}
        game={room.game}
        line={win ?? positions}
        onPick={(at) => player.go(indexIn(player.line, at))}
      />
      <p class="legend">
        {win && t("review.line")}
        {[...new Set(marks.flat())].sort().map((mark) => (
          <span key={mark}>
            <i data-mark={mark} /> {t(`review.mark.${mark}`)}
          </span>
        ))}
      </p>
    </Viewer>
  );
}
