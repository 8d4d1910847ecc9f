import { useLayoutEffect, useRef } from "preact/hooks";
import type { Piles } from "../games/cards";
import { usePref } from "../lib/hooks";
import { type Board, createBoard } from "./board";
import { useGame } from "./load";

interface Props {
  game: string;
  piles: Piles;
  animate?: boolean;
  /** A move to outline. */
  mark?: string | null;
}

/** A table to look at. It fills its positioned parent. */
export function TableView({ game: id, piles, animate = true, mark = null }: Props) {
  const game = useGame(id);
  const language = usePref("language");
  const box = useRef<HTMLDivElement>(null);
  const board = useRef<Board | null>(null);

  useLayoutEffect(() => {
    if (!game || !box.current) return;
    const made = createBoard(box.current, { game });
    made.show(piles);
    board.current = made;
    return () => {
      board.current = null;
      made.destroy();
    };
  }, [game, language]);

  useLayoutEffect(() => {
    board.current?.show(piles, { animate });
    board.current?.mark(mark);
  }, [game, language, piles, mark]);

  return <div class="table-view" ref={box} />;
}
