import { h } from "../dom.js";
import { load } from "../loader.js";
import { t } from "../text/text.js";
import { button } from "../ui/controls.js";
import { clubEntry, entryList } from "../ui/lists.js";
import { panel } from "../ui/shell.js";

/**
 * The player's clubs, and the way to start one.
 * @param {Parameters<typeof clubEntry>[0][]} clubs
 */
export function clubsPanel(clubs) {
  const start = async () => (await load(import("./create.js"), "community")).showNewClub();
  const list = clubs.length ? entryList(clubs.map(clubEntry)) : h("p", { class: "muted" }, t("clubs.pitch"));
  return panel(t("clubs"), list, button(t("clubs.start"), start, "", "new-club"));
}
