import { h } from "../dom.js";
import { link } from "../net/link.js";
import { t } from "../text/text.js";
import { action } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialog.js";
import { iconButton } from "../ui/icons.js";
import { redrawer } from "../ui/live.js";
import { askName } from "../ui/name.js";
import { nameTag, nameText } from "../ui/people.js";
import { botAdder } from "./parts.js";

/** @typedef {import("../room/session.js").Session} Session */
/** @typedef {import("../protocol.js").Row} Row */

/**
 * @param {Session} session
 * @param {Row} row
 */
function seat(session, row) {
  const name = nameText(row, session.rows);
  const mine = row.player === link.me.player;

  async function kick() {
    const sure =
      row.bot || (await confirmDialog(t("lobby.kick", { name }), t("lobby.kick.means"), t("remove")));
    if (sure) await session.change("kick", { player: row.player });
  }

  return h(
    "li",
    { "data-player": row.player },
    nameTag(row, session.rows),
    row.player === session.room.host && h("small", { class: "tag" }, t("lobby.host")),
    !row.online && !row.bot && h("small", { class: "tag" }, t("away")),
    mine && iconButton("edit", t("name.change"), askName),
    !mine && session.hosting && iconButton("close", t("lobby.kick", { name }), action(kick)),
  );
}

/**
 * Who is seated, with the host's ways to add and remove them.
 * @param {import("../scope.js").Scope} scope
 * @param {Session} session
 */
export function seatsPanel(scope, session) {
  const heading = h("h2");
  const list = h("ul", { class: "seats" });
  const draw = redrawer(list, () => session.rows.map((row) => seat(session, row)));
  const bots = botAdder((level) => session.change("add_bot", { level }));

  function update() {
    heading.textContent = t("players", { count: session.rows.length });
    bots.hidden = !session.hosting;
    draw([session.rows, session.room.host]);
  }

  scope.on(session, "change", update);
  update();
  return h("section", { class: "panel" }, heading, list, bots);
}
