import { useLayoutEffect, useRef } from "preact/hooks";
import { type Piles, parseMove } from "../../games/cards";
import type { Step } from "../../generated/protocol";
import { useGame } from "../../table/load";
import { describeMove } from "../../table/words";
import { formatTime, t } from "../../text/text";
import { cardText } from "../watch/sentences";
import type { Mark } from "./games";

/** A game can have 20,000 moves, so the list holds only three times this many, around the one shown. */
const PAGE = 100;

/** A move in a few characters: its first card, and the card or place that it goes to. */
function notation(before: Piles, move: string) {
  const { source, target, count } = parseMove(move);
  if (!target) return t(move === "undo" ? "review.undo" : "review.deal");
  const [card, onto] = [before[source].up.at(-count), before[target].up.at(-1)].map((c) =>
    c ? cardText(c) : "▢",
  );
  return `${card} → ${target[0] === "f" ? "⌂" : onto}`;
}

type Props = { game: string; line: Step[]; marks: Mark[][]; moves: number; onPick: (moves: number) => void };

/** The moves of a line of play, each a button that shows the position after it. */
export function MoveList({ game: id, line, marks, moves: shown, onPick }: Props) {
  const game = useGame(id);
  const list = useRef<HTMLOListElement>(null);
  const first = Math.max(0, (Math.floor((shown - line[0].moves) / PAGE) - 1) * PAGE);

  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (!list.current || !current) return;
    const { clientWidth, clientHeight } = list.current;
    list.current.scrollTo(current.offsetLeft - clientWidth / 2, current.offsetTop - clientHeight / 2);
    if (list.current.contains(document.activeElement)) current.focus({ preventScroll: true });
  }, [shown, line, marks, game]);

  function entry({ move, moves, time_ms }: Step, index: number) {
    const before = line[first + index - 1];
    const own = marks[moves] ?? [];
    const words = before && game ? describeMove(game, before.piles, move) : t("review.start");
    const pause = own.includes("think") && formatTime(time_ms - before.time_ms);
    const label = [`${moves}. ${words}`, ...own.map((mark) => t(`review.mark.${mark}`)), pause]
      .filter(Boolean)
      .join("; ");
    return (
      <li key={moves}>
        <button
          type="button"
          tabIndex={moves === shown ? 0 : -1}
          data-move={moves}
          aria-current={moves === shown ? "step" : undefined}
          aria-label={label}
          title={label}
          onClick={() => onPick(moves)}
        >
          <small>{moves}</small>
          {before ? notation(before.piles, move) : words}
          {own.map((mark) => (
            <i key={mark} data-mark={mark} />
          ))}
          {pause && <small>{pause}</small>}
        </button>
      </li>
    );
  }

  return (
    <ol class="moves" aria-label={t("review.moves")} ref={list}>
      {game && line.slice(first, first + 3 * PAGE).map(entry)}
    </ol>
  );
}
