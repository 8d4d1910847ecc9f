import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { deal } from "../../games/deal";
import type { Game } from "../../games/game";
import { predict, refusalOf } from "../../games/moves";
import { createBoard } from "../../table/board";
import { createHand, type Seat } from "../../table/hand";
import { listenToKeys } from "../../table/keyboard";
import { listenToPointer } from "../../table/pointer";
import { playSound } from "../../table/sound";
import { describeMove, describeRefusal, gameText } from "../../table/words";
import { t } from "../../text/text";

type Prompt = { text: string; moved?: boolean };

function createFirstMove(cloth: HTMLElement, game: Game, say: (prompt: Prompt) => void) {
  const { first } = game.lesson;
  const board = createBoard(cloth, { game });
  const start = deal(game, first.seed);
  const ask = () => say({ text: t("learn.try.ask", { move: describeMove(game, start, first.move) }) });
  let piles = start;
  const seat: Seat = {
    game,
    piles: () => piles,
    ready: () => piles === start,
    marked: () => first.move,
    refuse: (reason, move) => say({ text: describeRefusal(game, { reason, message: "" }, piles, move) }),
    play(move) {
      if (!seat.ready()) return;
      if (move === "deal") return ask();
      const refused = refusalOf(game.rules, start, move);
      if (refused) return seat.refuse(refused, move);
      piles = predict(game.rules, start, move);
      // Two foundations may take the same card.
      const asAsked = move.replace(/-f\d/, "") === first.move.replace(/-f\d/, "");
      say({ text: gameText(game, asAsked ? "learn.try.done" : "learn.try.other"), moved: true });
      playSound("card");
      show();
    },
  };
  const hand = createHand(board, seat);
  const keys = listenToKeys(board, hand, seat);
  listenToPointer(board, hand, seat, { scrolls: true });
  board.root.addEventListener("keydown", keys.press);
  board.root.setAttribute("aria-label", t("learn.try.title"));

  function show(animate = true) {
    hand.release();
    board.show(piles, { animate });
    board.mark(seat.ready() ? first.move : null);
  }

  show(false);
  ask();
  return {
    destroy: board.destroy,
    retry() {
      piles = start;
      keys.focus();
      show();
      ask();
    },
  };
}

/** A first move, tried on the real table with the start of a real deal. */
export function FirstMove({ game }: { game: Game }) {
  const cloth = useRef<HTMLDivElement>(null);
  const retry = useRef(() => {});
  const [prompt, setPrompt] = useState<Prompt>({ text: "" });

  useLayoutEffect(() => {
    if (!cloth.current) return;
    const table = createFirstMove(cloth.current, game, setPrompt);
    retry.current = table.retry;
    return table.destroy;
  }, [game]);

  return (
    <>
      <p role="status">{prompt.text}</p>
      <div class="practice felt" ref={cloth} />
      <div class="actions">
        <Button
          look="primary"
          href={`/?${new URLSearchParams({ game: game.id, seed: game.lesson.first.seed })}`}
        >
          {t("learn.try.play")}
        </Button>
        {prompt.moved && <Button onClick={() => retry.current()}>{t("learn.try.again")}</Button>}
      </div>
    </>
  );
}
