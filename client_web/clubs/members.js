import { h } from "../dom.js";
import { link } from "../net/link.js";
import { t } from "../text/text.js";
import { action, button } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialog.js";
import { iconButton } from "../ui/icons.js";
import { nameLink, nameTag, nameText } from "../ui/people.js";
import { panel } from "../ui/shell.js";

/** @typedef {import("../ui/people.js").Person} Person */

/**
 * A club's members. Its owner can remove one, and let them back.
 * @param {import("../protocol.js").Club} club
 * @param {() => Promise<void>} refresh
 */
export function membersPanel({ club, members, owner, removed }, refresh) {
  /** @param {Person} member */
  function removeButton(member) {
    const title = t("club.remove", { name: nameText(member, members) });
    async function remove() {
      if (!(await confirmDialog(title, t("club.remove.means"), t("remove")))) return;
      await link.request("leave_club", { club, player: member.player });
      await refresh();
    }
    return iconButton("close", title, action(remove));
  }

  /** @param {Person} member */
  function memberLine(member) {
    const mark = member.player === owner && h("small", { class: "tag" }, t("club.owner"));
    const control = mark || (owner === link.me.player && removeButton(member));
    return h("li", { "data-player": member.player }, nameLink(member, members), control);
  }

  /** @param {Person} person */
  function removedLine(person) {
    const readmit = () => link.request("readmit", { club, player: person.player }).then(refresh);
    return h("li", null, nameTag(person), button(t("club.readmit"), readmit, "small", "readmit"));
  }

  return panel(
    t("club.members", { count: members.length }),
    h("ul", { class: "seats" }, members.map(memberLine)),
    removed.length > 0 && [
      h("h3", null, t("club.removed")),
      h("ul", { class: "seats" }, removed.map(removedLine)),
    ],
  );
}
