import { h } from "../dom.js";
import { redraw } from "../navigation.js";
import { keepInCookie } from "../net/http.js";
import { link } from "../net/link.js";
import { remember } from "../storage.js";
import { t } from "../text/text.js";
import { button } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { shareBox } from "../ui/share.js";
import { panel } from "../ui/shell.js";
import { makeRecoveryCode } from "./recovery.js";
import { showSignIn } from "./sign-in.js";

/** The code travels in the address's fragment, which a browser never sends to any server. */
async function pair() {
  const { code } = await link.request("pair");
  openDialog(
    t("pair"),
    h("p", null, t("pair.how")),
    h("code", { class: "secret" }, code),
    shareBox(`/#pair=${encodeURIComponent(code)}`),
  );
}

async function deleteMe() {
  if (!(await confirmDialog(t("delete"), t("delete.means"), t("delete.yes")))) return;
  await link.request("delete_me");
  for (const key of ["token", "commitments", "recoveryOffered"]) remember(key, null);
  await keepInCookie(null);
  location.assign("/");
}

/**
 * Keeping a player, carrying one to another device, and deleting one.
 * @param {boolean} hasRecovery
 */
export function devicesPanel(hasRecovery) {
  const recover = async () => (await makeRecoveryCode(hasRecovery)) && redraw();
  return panel(
    t("devices"),
    h("p", { class: "muted" }, t(hasRecovery ? "devices.safe" : "devices.about")),
    h(
      "div",
      { class: "actions" },
      button(
        t(hasRecovery ? "recovery.new" : "recovery.get"),
        recover,
        hasRecovery ? "" : "primary",
        "recovery",
      ),
      button(t("pair"), pair, "", "pair"),
      button(t("signIn"), showSignIn, "", "sign-in"),
      button(t("delete"), deleteMe, "danger", "delete"),
    ),
  );
}
