import { h } from "../dom.js";
import { link } from "../net/link.js";
import { remember } from "../storage.js";
import { t } from "../text/text.js";
import { button } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { shareBox } from "../ui/share.js";
import { panel } from "../ui/shell.js";

/** The code travels in the address's fragment, which a browser never sends to any server. */
async function pair() {
  const { code } = await link.request("pair");
  openDialog(t("pair"), h("p", null, t("pair.how")), shareBox(`/#pair=${encodeURIComponent(code)}`));
}

async function deleteMe() {
  if (!(await confirmDialog(t("delete"), t("delete.means"), t("delete.yes")))) return;
  await link.request("delete_me");
  remember("token", null);
  remember("commitments", null);
  location.assign("/");
}

/** Carrying a player to another device, and deleting one. */
export function devicesPanel() {
  const controls = [
    button(t("pair"), pair, "primary", "pair"),
    button(t("delete"), deleteMe, "danger", "delete"),
  ];
  return panel(
    t("devices"),
    h("p", { class: "muted" }, t("devices.about")),
    h("div", { class: "actions" }, controls),
  );
}
