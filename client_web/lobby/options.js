import { h } from "../dom.js";
import { kindOf } from "../room/kinds.js";
import { t } from "../text/text.js";
import { durationText } from "../ui/badges.js";
import { field, selectField, switchField } from "../ui/fields.js";

/**
 * @typedef {Pick<import("../protocol.js").Room,
 *   "mode" | "rank_by" | "time_limit_s" | "countdown_s" | "open_for_s" | "seed" | "public" | "sealed" | "watch_delay_s" | "play"
 * >} Options
 */

const DAY = 86400;
const PUBLIC_DELAY_S = 20;

/**
 * @param {Options["mode"]} mode
 * @returns {Options}
 */
export function defaultOptions(mode) {
  const { together } = kindOf({ mode });
  return {
    mode,
    rank_by: together ? "time" : "score",
    time_limit_s: together ? 1800 : null,
    countdown_s: 3,
    open_for_s: 7 * DAY,
    seed: null,
    public: false,
    sealed: false,
    watch_delay_s: 0,
    play: true,
  };
}

/**
 * The form fields for a room's settings.
 * @param {Options} options
 */
export function optionFields(options) {
  const { together, closes, alone } = kindOf(options);
  /**
   * @param {"time_limit_s" | "countdown_s" | "open_for_s" | "watch_delay_s"} name
   * @param {(number | null)[]} usual
   */
  const duration = (name, usual) => {
    const values = [...new Set([...usual, options[name]])];
    return selectField(
      t(`option.${name}`),
      name,
      values.map((value) => [value, value ? durationText(value) : t("option.none")]),
      options[name],
    );
  };
  const limits = [180, 300, 600, 900, 1800, 3600];
  const fields = h(
    "div",
    { class: "fields" },
    selectField(
      t("option.rank_by"),
      "rank_by",
      ["time", "score"].map((by) => [by, t(`rank.${by}`)]),
      options.rank_by,
    ),
    duration("time_limit_s", together ? limits : [null, ...limits]),
    together && [
      duration("countdown_s", [0, 3, 10, 30]),
      duration("watch_delay_s", [0, PUBLIC_DELAY_S, 60, 300]),
    ],
    closes && duration("open_for_s", [DAY, 3 * DAY, 7 * DAY, 30 * DAY]),
    field(
      t("option.seed"),
      h("input", {
        name: "seed",
        value: options.seed,
        placeholder: t("option.secret"),
        autocomplete: "off",
        autocapitalize: "none",
      }),
    ),
    !alone && switchField(t("option.public"), "public", options.public),
    together && [
      switchField(t("option.sealed"), "sealed", options.sealed),
      switchField(t("option.play"), "play", options.play),
    ],
  );
  // A spectator could tell a player what a rival has uncovered, so a public race is shown with a delay.
  fields.querySelector("[name=public]")?.addEventListener("change", ({ target }) => {
    const delay = /** @type {HTMLSelectElement | null} */ (fields.querySelector("[name=watch_delay_s]"));
    if (delay) delay.value = String(/** @type {HTMLInputElement} */ (target).checked ? PUBLIC_DELAY_S : 0);
  });
  return fields;
}

/**
 * A form's game and settings, as the protocol takes them.
 * @param {HTMLFormElement} form
 */
export function readOptions(form) {
  /** @type {Record<string, unknown>} */
  const options = {};
  for (const control of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name]"))) {
    const { name, type, value, checked } = control;
    if (type === "checkbox") options[name] = checked;
    else if (name.endsWith("_s")) options[name] = JSON.parse(value);
    else if (type !== "radio" || checked) options[name] = value.trim() || null;
  }
  return options;
}
