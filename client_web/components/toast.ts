import "./notices.css";
import { h } from "../lib/dom";
import { Refusal } from "../net/refusal";
import { loadText, refusalText } from "../text/text";

const TOAST_MS = 6000;

/** A passing message. It goes inside an open dialog, or the dialog would hide it. */
export function toast(text: string) {
  // A dialog that is closing has gone by then.
  setTimeout(() => {
    document.querySelector(".toast")?.remove();
    const note = h("p", { class: "toast", role: "alert" }, text);
    ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(note);
    setTimeout(() => note.remove(), TOAST_MS);
  });
}

/** Puts a refusal into the player's language, where the reason is known. Any other error is thrown on. */
export async function explain(error: unknown) {
  if (!(error instanceof Refusal)) throw error;
  // Without the detailed reasons there is still a sentence for the error's code.
  if (error.reason) await loadText("reasons").catch(() => {});
  return refusalText(error);
}

export const showRefusal = async (error: unknown) => toast(await explain(error));
