import { h } from "../dom.js";
import { Refusal } from "../net/link.js";
import { loadText, refusalText } from "../text/text.js";

/** @typedef {import("../dom.js").Child} Child */

const TOAST_MS = 6000;

/**
 * A passing message. It goes inside an open dialog, or the dialog would hide it.
 * @param {string} text
 */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = h("p", { class: "toast", role: "alert" }, text);
  ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/**
 * Puts a refusal into words. Any other error is thrown on.
 * @param {unknown} error
 */
export async function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  // Without the detailed reasons there is still a sentence for the error's code.
  if (error.reason) await loadText("reasons").catch(() => {});
  return refusalText(error);
}

/** @param {unknown} error */
export const showRefusal = async (error) => toast(await explain(error));

/**
 * Makes a listener of a task: it ignores a second press while it runs, and shows a refusal.
 * @param {() => unknown} task
 */
export function action(task) {
  let running = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (running) return;
    running = true;
    try {
      await task();
    } catch (error) {
      await showRefusal(error);
    } finally {
      running = false;
    }
  };
}

/**
 * @param {Child} label
 * @param {() => unknown} task
 * @param {string} [look] Classes besides "button".
 * @param {string} [mark] Its `data-action`.
 */
export function button(label, task, look = "", mark) {
  return h(
    "button",
    { type: "button", class: `button ${look}`, "data-action": mark, onclick: action(task) },
    label,
  );
}

/**
 * @param {Child} label
 * @param {string} href
 */
export const linkButton = (label, href, look = "") => h("a", { class: `button ${look}`, href }, label);
