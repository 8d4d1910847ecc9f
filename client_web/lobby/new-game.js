import { fill, h } from "../dom.js";
import { GAMES } from "../games.js";
import { createRoom } from "../room/create.js";
import { recall } from "../storage.js";
import { t } from "../text/text.js";
import { action } from "../ui/controls.js";
import { gamePicker } from "../ui/game-picker.js";
import { showPage } from "../ui/shell.js";
import { defaultOptions, optionFields, readOptions } from "./options.js";

const MODES = /** @type {const} */ (["live", "open", "solo"]);

/**
 * The screen at `/play`: a new room with every setting.
 * @param {import("../scope.js").Scope} scope
 */
export function mount(scope) {
  const first = MODES.find((mode) => mode === new URLSearchParams(location.search).get("mode")) ?? "live";
  const about = h("p", { class: "muted" });
  const options = h("div");

  /** @param {(typeof MODES)[number]} mode */
  function showMode(mode) {
    about.textContent = t(`new.${mode}`);
    fill(options, optionFields(defaultOptions(mode)));
  }

  const modes = MODES.map((value) =>
    h(
      "label",
      null,
      h("input", {
        type: "radio",
        name: "mode",
        value,
        checked: value === first,
        onchange: () => showMode(value),
      }),
      t(`mode.${value}`),
    ),
  );
  /** @type {HTMLFormElement} */
  const form = h(
    "form",
    { class: "panel narrow", onsubmit: action(() => createRoom(scope, readOptions(form))) },
    h("h1", null, t("new.title")),
    h("div", { class: "segments", role: "radiogroup", "aria-label": t("new.mode") }, h("div", null, modes)),
    about,
    gamePicker(GAMES.find((game) => game === recall("game")) ?? GAMES[0]),
    options,
    h("button", { class: "button primary", "data-action": "create" }, t("new.create")),
  );
  showMode(first);
  showPage(t("new.title"), form);
}
