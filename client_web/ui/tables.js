import { h } from "../dom.js";
import { t } from "../text/text.js";
import { iconButton } from "./icons.js";

/** @typedef {import("../dom.js").Child} Child */

/**
 * @param {Child[]} headings
 * @param {Child} rows
 */
export function dataTable(headings, rows) {
  const head = h(
    "tr",
    null,
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  return h("table", { class: "data" }, h("thead", null, head), h("tbody", null, rows));
}

/** @param {Child[]} values */
export const cells = (values) => values.map((value) => h("td", null, value));

/** @param {string} text A heading for screen readers alone. */
export const unseen = (text) => h("span", { class: "sr-only" }, text);

/**
 * Back and forward either side of a caption. A missing step is greyed out.
 * @param {Child} caption
 * @param {(() => void) | false} back
 * @param {(() => void) | false} forward
 */
export function stepper(caption, back, forward) {
  const step = (/** @type {"back" | "next"} */ way, /** @type {(() => void) | false} */ go) =>
    Object.assign(iconButton(way, t(`step.${way}`), go || (() => {})), { disabled: !go });
  return h("div", { class: "spread stepper" }, step("back", back), caption, step("next", forward));
}

/**
 * Steps through a long list, if it has more than one page.
 * @param {{offset: number, size: number, total: number}} page
 * @param {(offset: number) => void} go
 */
export function pager({ offset, size, total }, go) {
  if (total <= size) return null;
  const caption = t("page.range", { from: offset + 1, to: Math.min(offset + size, total), total });
  return stepper(
    caption,
    offset > 0 && (() => go(offset - size)),
    offset + size < total && (() => go(offset + size)),
  );
}
