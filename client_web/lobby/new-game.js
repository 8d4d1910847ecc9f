import { fill, h } from "../dom.js";
import { createRoom } from "../room/create.js";
import { createSeries } from "../series/create.js";
import { t } from "../text/text.js";
import { action } from "../ui/controls.js";
import { chosenGame, gamePicker } from "../ui/game-picker.js";
import { showPage } from "../ui/shell.js";
import { FORMATS } from "./formats.js";
import { PUBLIC_DELAY_S, readOptions, roomFields, seriesFields } from "./options.js";

/**
 * @typedef {import("../scope.js").Scope} Scope
 * @typedef {{label: string, fields(listed: boolean): HTMLElement, create(scope: Scope, options: object): unknown}} Choice
 */

const QUARTER_HOUR_MS = 15 * 60000;
const HOUSE_RULES = { max_undos: null, max_hints: 3 };
const SERIES = {
  ...FORMATS.race,
  ...HOUSE_RULES,
  idle_s: 90,
  countdown_s: 3,
  late_join: true,
  handicap_s: 0,
};
const UNTIMED = { ...HOUSE_RULES, rank_by: "score", open_for_s: 7 * 86400 };

/** @param {boolean} listed */
const listing = (listed) => ({ public: listed, watch_delay_s: listed ? PUBLIC_DELAY_S : 0 });

/**
 * @param {"open" | "solo"} mode
 * @returns {Choice}
 */
const roomChoice = (mode) => ({
  label: `mode.${mode}`,
  fields: (listed) => roomFields({ ...UNTIMED, mode, public: listed }),
  create: (scope, options) => createRoom(scope, { ...options, mode }),
});

/** What can be made here, by its name in the address's `mode`. @type {Record<string, Choice>} */
const CHOICES = {
  live: {
    label: "new.label.live",
    fields: (listed) => seriesFields({ ...SERIES, ...listing(listed) }),
    create: createSeries,
  },
  tournament: {
    label: "new.label.tournament",
    fields() {
      const starts_at = (Math.ceil(Date.now() / QUARTER_HOUR_MS) + 1) * QUARTER_HOUR_MS;
      return seriesFields({
        ...SERIES,
        ...FORMATS.sprint,
        ...listing(true),
        rounds: 5,
        pause_s: 30,
        starts_at,
      });
    },
    create: createSeries,
  },
  open: roomChoice("open"),
  solo: roomChoice("solo"),
};

/**
 * The screen at `/play[?mode=…][&public]`: a new series or room, with every setting.
 * @param {Scope} scope
 */
export function mount(scope) {
  const query = new URLSearchParams(location.search);
  const names = Object.keys(CHOICES);
  let chosen = names.find((name) => name === query.get("mode")) ?? names[0];
  const about = h("p", { class: "muted" });
  const options = h("div");

  /** @param {string} name */
  function choose(name) {
    chosen = name;
    about.textContent = t(`new.${name}`);
    fill(options, CHOICES[name].fields(query.has("public")));
  }

  const radios = names.map((value) =>
    h(
      "label",
      null,
      h("input", {
        type: "radio",
        name: "kind",
        value,
        checked: value === chosen,
        onchange: () => choose(value),
      }),
      t(CHOICES[value].label),
    ),
  );
  const title = t(query.has("public") ? "new.title.public" : "new.title");
  /** @type {HTMLFormElement} */
  const form = h(
    "form",
    { class: "panel narrow", onsubmit: action(() => CHOICES[chosen].create(scope, readOptions(form))) },
    h("h1", null, title),
    h(
      "div",
      { class: "segments kinds", role: "radiogroup", "aria-label": t("new.mode") },
      h("div", null, radios),
    ),
    about,
    gamePicker(chosenGame()),
    options,
    h("button", { class: "button primary", "data-action": "create" }, t("new.create")),
  );
  choose(chosen);
  showPage(title, form);
}
