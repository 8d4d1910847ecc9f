import { fill, h } from "../dom.js";
import { showRoomFrame } from "../stage/frame.js";
import { showRace } from "../stage/race.js";
import { t } from "../text/text.js";
import { durationText } from "../ui/badges.js";
import { nameText } from "../ui/people.js";
import { showTables } from "./tables.js";

/** @typedef {import("../room/session.js").Session} Session */
/** @typedef {import("../scope.js").Scope} Scope */

/**
 * A list from which any player's table can be chosen, or the leaders' again.
 * @param {Scope} scope
 * @param {Session} session
 */
function tableChooser(scope, session) {
  const select = h("select", {
    "aria-label": t("wall.choose"),
    onchange: () => session.watch(select.value || undefined),
  });
  let listed = "";

  function update() {
    // By name, so that the list keeps still while it is open.
    const people = session.rows
      .map((row) => [row.player, nameText(row, session.rows)])
      .sort((first, second) => first[1].localeCompare(second[1]));
    if (listed !== String(people)) {
      listed = String(people);
      fill(
        select,
        [["", t("wall.leaders")], ...people].map(([value, text]) => h("option", { value }, text)),
      );
      select.value = session.watching?.player ?? "";
    }
    select.hidden = people.length < 2;
  }

  scope.on(session, "change", update);
  update();
  return select;
}

/**
 * A spectator's view: the leaders' tables, or the chosen player's, beside the standings. A sealed race has
 * no tables to show, so its lanes take the whole screen.
 * @param {Scope} scope
 * @param {Session} session
 */
export async function show(scope, session) {
  const { sealed, watch_delay_s } = session.room;
  const frame = showRoomFrame(scope, session);
  const delay = watch_delay_s > 0 && t("wall.delay", { time: durationText(watch_delay_s) });
  const notice = sealed ? t("wall.sealed") : delay;
  frame.stage.classList.add(sealed ? "sealed" : "watching");
  frame.stage.classList.toggle("alone", session.kind.alone);
  frame.rail.classList.toggle("large", sealed);
  const strip = h(
    "div",
    { class: "wall-strip" },
    !sealed && tableChooser(scope, session),
    notice && h("p", null, notice),
  );
  frame.cards.append(strip);
  if (!session.kind.alone) showRace(scope, session, frame);
  if (sealed) return;
  const place = h("div", { class: "wall-place" });
  frame.cards.append(place);
  await showTables(
    scope,
    session,
    place,
    session.watching?.player ? undefined : (player) => session.watch(player),
  );
}
