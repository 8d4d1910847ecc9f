import { h } from "../dom.js";
import { arrivalAnnouncer, botAdder } from "../lobby/parts.js";
import { link } from "../net/link.js";
import { t } from "../text/text.js";
import { action, button } from "../ui/controls.js";
import { iconButton } from "../ui/icons.js";
import { redrawer } from "../ui/live.js";
import { askName } from "../ui/name.js";
import { nameText } from "../ui/people.js";
import { dialogs } from "./next.js";
import { totalsList } from "./totals.js";

/** @typedef {import("./frames.js").Member} Member */

/** A longer list is cut to this many, and the player's own row, until they ask for it all. */
const SHOWN = 12;

/**
 * Who is here, with the totals once there are any, and the host's ways to add and manage members.
 * @param {import("../scope.js").Scope} scope
 * @param {import("./session.js").SeriesSession} session
 */
export function membersPanel(scope, session) {
  let expanded = false;

  /** @param {Member} member */
  function control(member) {
    if (member.player === link.me.player) return iconButton("edit", t("name.change"), askName);
    if (!session.hosting || member.left) return h("span", { class: "no-control" });
    const manage = action(async () => (await dialogs()).manageMember(scope, session, member));
    const name = nameText(member, session.series.table);
    return member.bot
      ? iconButton("close", t("lobby.kick", { name }), manage)
      : iconButton("more", t("member.manage", { name }), manage);
  }

  function expand() {
    expanded = true;
    update();
  }

  function contents() {
    const { series, hosting } = session;
    const count = series.rooms.length;
    const all = count ? series.table : series.table.toSorted((one, other) => +other.online - +one.online);
    const members = all.filter(({ player }, index) => expanded || index < SHOWN || player === link.me.player);
    return [
      h("h2", null, count ? t("totals", { count }) : t("here")),
      all.length
        ? totalsList(series, { members, control: hosting || !count ? control : undefined })
        : h("p", { class: "muted" }, t("here.nobody")),
      members.length < all.length && button(t("totals.all", { count: all.length }), expand, "small"),
      count > 0 && h("small", { class: "muted" }, t("totals.means")),
    ];
  }

  const body = h("div", { class: "contents" });
  const bots = botAdder((level) => session.change("add_bot", { level }));
  const announceArrivals = arrivalAnnouncer();
  const draw = redrawer(body, contents);

  function update() {
    const { table, host, rooms } = session.series;
    draw([table, host, rooms, expanded]);
    bots.hidden = !session.hosting;
    announceArrivals(table);
  }

  scope.on(session, "change", update);
  update();
  return h("section", { class: "panel" }, body, bots);
}
