import { h } from "../dom.js";
import { navigate } from "../navigation.js";
import { t } from "../text/text.js";
import { action } from "./controls.js";

/**
 * Goes to a room by its code. A wrong code is said, and stays in the box to be corrected.
 * @param {import("../scope.js").Scope} scope
 * @param {string} label
 * @param {string} [suffix] Added to the room's address.
 */
export function codeForm(scope, label, suffix = "") {
  const code = h("input", {
    "aria-label": t("join.code"),
    placeholder: "ABCD-1234",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const onsubmit = action(async () => {
    // People paste whole links here too.
    const typed = /\/r\/([^/?#\s]+)/.exec(code.value)?.[1] ?? code.value.trim().slice(0, 40);
    navigate(`/r/${(await scope.ask("lookup", { room: typed })).room}${suffix}`);
  });
  return h("form", { class: "inline", onsubmit }, code, h("button", { class: "button primary" }, label));
}
