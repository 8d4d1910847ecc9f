import type { Game } from "../../games/game";
import { keyOf } from "../../table/keyboard";

/** The controls in their order, each with its key and its icon. */
export const CONTROLS = {
  shortcuts: ["?", "M3 6h18v12H3zM7 10h.1m3.2 0h.1m3.2 0h.1m3.2 0h.1M8 14h8"],
  resign: ["r", "M6 21V4c5-2 7 3 13 1v9c-6 2-8-3-13-1"],
  hint: ["h", "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zm.5 4h4"],
  rewind: ["g", "M5 5v14M19 5l-10 7 10 7z"],
  undo: ["u", "M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-3"],
  redo: ["y", "M16 4l5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3"],
  search: ["s", "M15.5 15.5a7 7 0 1 0-.1.1L21 21"],
  deal: ["d", "M9 3h11v15H9zM5 7v14h11"],
  "play-out": ["p", "M4 5l8 7-8 7zm8 0 8 7-8 7z"],
} as const;

export type Action = keyof typeof CONTROLS;

/** The controls that a game has a use for, and that its house rules allow. */
export function controlsOf({ rules, searches, finish }: Game, { undos = true, hints = true } = {}): Action[] {
  const used: Partial<Record<Action, unknown>> = {
    hint: hints,
    rewind: undos,
    undo: undos,
    redo: undos,
    search: searches,
    deal: rules.deal,
    "play-out": finish,
  };
  return (Object.keys(CONTROLS) as Action[]).filter((action) => !(action in used) || used[action]);
}

/** Which of these controls a key stands for. */
export function actionOf(event: KeyboardEvent, actions: Action[]): Action | undefined {
  const pressed = keyOf(event);
  if (event.altKey || ((event.ctrlKey || event.metaKey) && pressed !== "y" && pressed !== "z")) return;
  const key = pressed === "z" ? CONTROLS[event.shiftKey ? "redo" : "undo"][0] : pressed;
  return actions.find((action) => CONTROLS[action][0] === key);
}
