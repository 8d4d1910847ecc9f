import { h } from "../dom.js";
import { navigate } from "../navigation.js";
import { link } from "../net/link.js";
import { t } from "../text/text.js";
import { action } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { field } from "../ui/fields.js";
import { chosenGame, gamePicker } from "../ui/game-picker.js";
import { ensureName } from "../ui/name.js";

export function showNewClub() {
  const onsubmit = action(async () => {
    const { club } = await link.request("create_club", Object.fromEntries(new FormData(form)));
    dialog.close();
    await ensureName();
    navigate(`/c/${club}`);
  });
  /** @type {HTMLFormElement} */
  const form = h(
    "form",
    { class: "stack", onsubmit },
    field(t("club.name"), h("input", { name: "name", required: true, autofocus: true, autocomplete: "off" })),
    gamePicker(chosenGame()),
    h("button", { class: "button primary" }, t("club.create")),
  );
  const dialog = openDialog(t("clubs.start"), form);
}
