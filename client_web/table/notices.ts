/** The line of text at the foot of the table. It is read out, and stays until the next move. */
import { announce } from "../lib/announce";

type Kind = "hint" | "no-hint" | "stuck" | "refused" | "kept" | "cost" | "none-found" | "paused" | "thinking";

export type Notices = ReturnType<typeof createNotices>;

export function createNotices(onChange: () => void) {
  let notice: { kind: Kind; text: string } | null = null;
  return {
    showing: () => notice,

    say(kind: Kind, text: string) {
      // A countdown is read out once, and not each second.
      const words = (line = "") => (kind === "paused" ? line.replace(/\d+/, "") : line);
      if (words(notice?.text) !== words(text) || kind === "refused") announce(text);
      notice = { kind, text };
      onChange();
    },

    clear() {
      notice = null;
      onChange();
    },
  };
}
