import { h } from "../dom.js";
import { createRoom } from "../room/create.js";
import { Status } from "../room/states.js";
import { formatTime, t } from "../text/text.js";
import { button, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { panel } from "../ui/shell.js";
import { cells, dataTable, unseen } from "../ui/tables.js";

/** @typedef {import("../protocol.js").Room} Room */
/** @typedef {import("../scope.js").Scope} Scope */

/**
 * A new secret deal on the same terms. `rematch` would give one room however often it is asked.
 * @param {Scope} scope
 * @param {Room} room
 */
export function newDealButton(scope, { game, rank_by, time_limit_s, max_undos, max_hints }) {
  const settings = { mode: "solo", game, rank_by, time_limit_s, max_undos, max_hints };
  return button(t("result.newDeal"), () => createRoom(scope, settings), "gold", "rematch");
}

/**
 * A solo game beside the player's bests and the solver's win.
 * @param {Scope} scope
 * @param {Room} room
 * @param {import("../protocol.js").Row} you
 */
export async function soloPanel(scope, room, you) {
  const [{ stats }, proof] = await Promise.all([
    scope.ask("profile", { limit: 0 }),
    room.proven_winnable && scope.ask("replay", { room: room.room, player: "solver" }),
  ]);
  const { played = 0, won = 0, best_score = null, best_time_ms = null } = stats[room.game] ?? {};
  const cleared = you.status === Status.WON;
  const solver = h("span", { "data-stat": "solver" }, proof ? proof.moves.length : "–");

  /**
   * @param {string | number} value
   * @param {boolean} best
   */
  const own = (value, best) => [
    cleared && best && h("small", { class: "tag best" }, t("solo.isBest")),
    value,
  ];
  const line = (
    /** @type {import("../dom.js").Child} */ label,
    /** @type {import("../dom.js").Child[]} */ values,
  ) => h("tr", null, h("th", { scope: "row" }, label), cells(values));
  const table = dataTable(
    [unseen(t("game")), t("column.moves"), t("column.time")],
    [
      line(
        [t("solo.this"), !cleared && h("small", null, `${t(`status.${you.status}`)} · ${you.progress}%`)],
        [
          own(you.moves, you.score === best_score),
          own(formatTime(you.time_ms), you.time_ms === best_time_ms),
        ],
      ),
      line(
        [t("solo.best"), h("small", null, t("solo.record", { won, played }))],
        best_score === null ? ["–", "–"] : [you.score + you.moves - best_score, formatTime(best_time_ms)],
      ),
      line(
        [t("solo.solver"), h("small", null, t(proof ? "solo.solver.means" : "solo.solver.none"))],
        [solver, "–"],
      ),
    ],
  );
  return panel(
    t("solo.compare"),
    table,
    h("p", { class: "muted" }, t("solo.bests.means")),
    you.moves > 0 &&
      h(
        "div",
        { class: "actions" },
        linkButton([icon("play"), t("replay")], `/r/${room.room}/replay/${you.player}`),
      ),
  );
}
