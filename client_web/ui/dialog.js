import { h } from "../dom.js";
import { t } from "../text/text.js";
import { iconButton } from "./icons.js";

/**
 * Opens a modal dialog, which removes itself when closed: by its button, Escape, or a press outside.
 * @param {string} title
 * @param {...import("../dom.js").Child} children
 */
export function openDialog(title, ...children) {
  const closeButton = iconButton("close", t("close"), () => dialog.close());
  const heading = h("header", { class: "spread" }, h("h2", null, title), closeButton);
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() }, heading, ...children);
  dialog.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be undone.
 * @param {string} title
 * @param {string} text
 * @param {string} yes The label of the button that goes ahead.
 * @returns {Promise<boolean>}
 */
export function confirmDialog(title, text, yes) {
  const answers = h(
    "div",
    { class: "actions" },
    h("button", { class: "button", autofocus: true, onclick: () => dialog.close() }, t("cancel")),
    h("button", { class: "button primary", "data-confirm": true, onclick: () => dialog.close("yes") }, yes),
  );
  const dialog = openDialog(title, h("p", null, text), answers);
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
