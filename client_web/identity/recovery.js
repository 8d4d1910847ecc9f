import { h } from "../dom.js";
import { link } from "../net/link.js";
import { t } from "../text/text.js";
import { button } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { copy } from "../ui/share.js";

/**
 * Makes a recovery code and shows it, for the only time: the server keeps just its hash.
 * @param {boolean} replacing Whether the player has one, which the new one voids.
 * @returns {Promise<boolean>} Whether one was made, once the dialog has closed.
 */
export async function makeRecoveryCode(replacing) {
  if (replacing && !(await confirmDialog(t("recovery.new"), t("recovery.voids"), t("recovery.new"))))
    return false;
  const { code } = await link.request("recovery");
  const text = t("recovery.file", { name: link.me.name, site: location.origin, code });
  const file = {
    href: `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`,
    download: "same-deal-recovery.txt",
  };
  const dialog = openDialog(
    t("recovery"),
    h("p", null, t("recovery.how")),
    h("code", { class: "secret" }, code),
    h(
      "div",
      { class: "actions" },
      h("a", { class: "button", ...file }, icon("download"), t("save")),
      button([icon("copy"), t("recovery.copy")], () => copy(code), "primary"),
    ),
  );
  await new Promise((closed) => dialog.addEventListener("close", closed));
  return true;
}
