import { h } from "../dom.js";
import { link } from "../net/link.js";
import { t } from "../text/text.js";
import { button, toast } from "./controls.js";
import { openDialog } from "./dialog.js";
import { nameText } from "./people.js";

/**
 * Tells the server's operator of an offensive name or, given its room, of an unfair result.
 * @param {import("./people.js").Person} person
 * @param {string} [room]
 */
export function showReport(person, room) {
  /** @param {"name" | "result"} reason */
  function choice(reason) {
    async function send() {
      await link.request("report", { player: person.player, room, reason });
      dialog.close();
      toast(t("report.sent"));
    }
    return button(t(`report.${reason}`), send, "", `report-${reason}`);
  }

  const dialog = openDialog(
    t("report.title", { name: nameText(person) }),
    h("p", { class: "muted" }, t("report.about")),
    choice("name"),
    room && choice("result"),
  );
}
