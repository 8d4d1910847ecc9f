import { h } from "../dom.js";

/**
 * A drop-down list under its label.
 * @param {string} label
 * @param {string} name
 * @param {[value: unknown, text: string][]} options
 * @param {unknown} chosen
 */
export function selectField(label, name, options, chosen) {
  const choices = options.map(([value, text]) =>
    h("option", { value: String(value), selected: value === chosen }, text),
  );
  return field(label, h("select", { name }, choices));
}

/**
 * @param {string} label
 * @param {...import("../dom.js").Child} control
 */
export const field = (label, ...control) =>
  h("label", { class: "field" }, h("span", null, label), ...control);

/**
 * @param {string} label
 * @param {string} name
 * @param {boolean} checked
 */
export function switchField(label, name, checked) {
  return h("label", { class: "switch" }, h("input", { type: "checkbox", name, checked }), label);
}

/**
 * A box for a code, which a phone must not correct.
 * @param {string} label
 * @param {Record<string, unknown>} [props]
 */
export function codeInput(label, props) {
  const uncorrected = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  return h("input", {
    "aria-label": label,
    required: true,
    autocapitalize: "characters",
    ...uncorrected,
    ...props,
  });
}
