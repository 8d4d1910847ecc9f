/** The form fields for the settings of a room or a series. */
import { h } from "../dom.js";
import { kindOf } from "../room/kinds.js";
import { t } from "../text/text.js";
import { durationText } from "../ui/badges.js";
import { field, selectField, switchField } from "../ui/fields.js";
import { FORMATS, formatOf } from "./formats.js";
import { formatText } from "./rules.js";
import { plainSeed } from "./seed.js";

/** Settings by their names in the protocol. @typedef {Record<string, any>} Options */

const DAY = 86400;
export const PUBLIC_DELAY_S = 20;

/** The values that each drop-down list offers. */
const CHOICES = {
  time_limit_s: [180, 300, 600, 900, 1800, 3600],
  last_call_s: [null, 30, 60, 120, 300],
  idle_s: [null, 60, 90, 180, 300],
  countdown_s: [0, 3, 10, 30],
  watch_delay_s: [0, PUBLIC_DELAY_S, 60, 300],
  open_for_s: [DAY, 3 * DAY, 7 * DAY, 30 * DAY],
  handicap_s: [0, 5, 10, 20, 30, 60],
  pause_s: [null, 15, 30, 60, 120],
  rounds: [null, 1, 3, 5, 7, 10, 20],
  max_undos: [null, 10, 3, 0],
  max_hints: [3, 1, 0],
};

/**
 * @param {keyof typeof CHOICES} name
 * @param {number | null} value
 */
function choiceText(name, value) {
  if (value === null && !name.endsWith("_s")) return t("option.unlimited");
  if (name === "pause_s")
    return value ? t("option.after", { time: durationText(value) }) : t("option.byHost");
  if (!value) return t("option.none");
  return name.endsWith("_s") ? durationText(value) : String(value);
}

/**
 * A drop-down list of the usual values, and the present one if a program set another.
 * @param {Options} options
 * @param {keyof typeof CHOICES} name
 * @param {null[]} [extra]
 */
function choice(options, name, extra = []) {
  const chosen = options[name] ?? null;
  const values = [...new Set([...extra, ...CHOICES[name], chosen])];
  return selectField(
    t(`option.${name}`),
    name,
    values.map((value) => [value, choiceText(name, value)]),
    chosen,
  );
}

/**
 * @param {Options} options
 * @param {"public" | "sealed" | "play" | "late_join"} name
 */
const toggle = (options, name) => switchField(t(`option.${name}`), name, options[name]);

/** @param {Options} options */
function seedField({ seed }) {
  // An iPhone leaves quotes and dashes alone in a field that has no spell check.
  const plain = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
  return field(
    t("option.seed"),
    h("input", { name: "seed", value: seed, placeholder: t("option.secret"), ...plain }),
  );
}

/** @param {Options} options */
const nameField = ({ name }) =>
  field(t("option.name"), h("input", { name: "name", value: name, autocomplete: "off" }));

/** @param {number} at */
function startField(at) {
  const local = (/** @type {number} */ moment) =>
    new Date(moment - new Date(moment).getTimezoneOffset() * 60000).toISOString().slice(0, 16);
  const range = { max: local(Date.now() + 30 * DAY * 1000), required: true };
  return field(
    t("option.starts_at"),
    h("input", { type: "datetime-local", name: "starts_at", value: local(at), ...range }),
  );
}

/** @param {...import("../dom.js").Child} fields */
const grid = (...fields) => h("div", { class: "fields" }, ...fields);

/** @param {...import("../dom.js").Child} fields */
const folded = (...fields) =>
  h("details", { class: "more" }, h("summary", null, t("option.more")), grid(...fields));

/**
 * The three formats, with the other settings folded away. A format sets its fields, and follows them.
 * @param {Options} options
 * @param {import("../dom.js").Child} shown Fields that stay in view.
 * @param {...import("../dom.js").Child} others
 */
function raceFields(options, shown, ...others) {
  const formats = Object.entries(FORMATS).map(([value, usual]) => {
    const radio = h("input", { type: "radio", name: "format", value });
    const about = h("small");
    return { usual, radio, about, label: h("label", null, radio, h("b", null, t(`format.${value}`)), about) };
  });
  const labels = formats.map(({ label }) => label);
  const root = h(
    "div",
    { class: "stack", onchange },
    h("div", { class: "formats", role: "radiogroup", "aria-label": t("format") }, labels),
    h("input", { type: "hidden", name: "rank_by", value: options.rank_by }),
    shown,
    folded(
      /** @type {const} */ (["max_undos", "max_hints", "time_limit_s", "last_call_s"]).map((name) =>
        choice(options, name),
      ),
      ...others,
      /** @type {const} */ (["idle_s", "countdown_s", "watch_delay_s"]).map((name) => choice(options, name)),
      seedField(options),
      /** @type {const} */ (["late_join", "public", "sealed"]).map((name) => toggle(options, name)),
    ),
  );
  const control = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (root.querySelector(`[name=${name}]`));

  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    if (target.name === "format") {
      const settings = FORMATS[/** @type {keyof typeof FORMATS} */ (target.value)];
      for (const [name, value] of Object.entries(settings)) control(name).value = String(value);
    }
    // A spectator could tell a player what a rival has uncovered, so a public race is shown with a delay.
    if (target.name === "public")
      control("watch_delay_s").value = String(target.checked ? PUBLIC_DELAY_S : 0);
    describe();
  }

  function describe() {
    const rules = /** @type {import("./formats.js").Rules} */ (readOptions(root));
    for (const { usual, radio, about } of formats) {
      radio.checked = radio.value === formatOf(rules);
      about.textContent = formatText(radio.checked ? rules : usual);
    }
    // A late start costs nothing where moves rank.
    for (const part of root.querySelectorAll(".handicap"))
      part.toggleAttribute("hidden", rules.rank_by !== "time");
  }

  describe();
  return root;
}

/** @param {Options} options */
export function seriesFields(options) {
  const schedule = [nameField(options), choice(options, "rounds"), choice(options, "pause_s")];
  const handicap = h(
    "div",
    { class: "handicap" },
    choice(options, "handicap_s"),
    h("small", { class: "muted" }, t("option.handicap.means")),
  );
  return options.starts_at && (!options.round || options.state === "finished")
    ? raceFields(options, grid(schedule, startField(options.starts_at)), handicap)
    : raceFields(options, null, handicap, schedule);
}

/** @param {Options & {mode: string}} options */
export function roomFields(options) {
  const { together, closes, alone } = kindOf(options);
  if (together) {
    const fields = raceFields(options, null);
    fields.querySelector(".more .fields")?.append(toggle(options, "play"));
    return fields;
  }
  const rankings = /** @type {[string, string][]} */ (["time", "score"].map((by) => [by, t(`rank.${by}`)]));
  return grid(
    selectField(t("option.rank_by"), "rank_by", rankings, options.rank_by),
    choice(options, "time_limit_s", [null]),
    choice(options, "max_undos"),
    choice(options, "max_hints"),
    closes && choice(options, "open_for_s"),
    seedField(options),
    !alone && toggle(options, "public"),
  );
}

/** @param {HTMLInputElement} control */
function readControl({ name, type, value, checked }) {
  if (type === "checkbox") return checked;
  if (name in CHOICES) return JSON.parse(value);
  if (name === "starts_at") return new Date(value).getTime();
  return (name === "seed" ? plainSeed(value) : value.trim()) || null;
}

/**
 * A form's game and settings, as the protocol takes them.
 * @param {HTMLElement} form
 * @returns {Options}
 */
export function readOptions(form) {
  const controls = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]:not([form])")]);
  const options = Object.fromEntries(
    controls
      .filter(({ type, checked }) => type !== "radio" || checked)
      .filter(({ name }) => !["format", "kind"].includes(name))
      .map((control) => [control.name, readControl(control)]),
  );
  if (options.handicap_s && options.rank_by !== "time") options.handicap_s = 0;
  return options;
}
