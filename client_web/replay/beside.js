import { h, setText } from "../dom.js";
import { createBoard } from "../table/board.js";
import { t } from "../text/text.js";
import { showRefusal } from "../ui/controls.js";
import { nameText } from "../ui/people.js";
import { fetchGame } from "./timeline.js";

/** @typedef {import("../protocol.js").Step} Step */
/** @typedef {import("../protocol.js").Row} Row */

const RIVALS = 100;

/**
 * A second table, for the game of a rival whom the reader picks. The best come first.
 * @param {import("../scope.js").Scope} scope
 * @param {import("./viewer.js").Viewer} viewer
 * @param {string} player Whose game is on the first table.
 * @param {(positions: Step[] | null) => void} onPick
 */
export function createBeside(scope, { room, game, cards }, player, onPick) {
  const picker = h("select", {
    "aria-label": t("review.beside"),
    hidden: true,
    onchange: () => pick().catch(showRefusal),
  });
  const caption = h("p");
  const surface = h("div", { class: "surface" });
  const seat = h("div", { class: "seat beside", hidden: true }, caption, h("div", null, surface));
  cards.append(seat);
  /** @type {ReturnType<typeof createBoard> | undefined} */
  let board;
  scope.onEnd(() => board?.destroy());

  async function listRivals() {
    /** @type {{rows: Row[], you: Row | null}} */
    const { rows, you } = await scope.ask("leaderboard", { room: room.room, limit: RIVALS });
    const all = you && !rows.some((row) => row.player === you.player) ? [...rows, you] : rows;
    const rivals = all.filter((row) => row.player !== player && row.moves > 0);
    const label = (/** @type {Row} */ row) =>
      `${row.rank ?? "–"}. ${nameText(row, all)}${row.bot ? ` (${t("bot")})` : ""}`;
    picker.append(
      h("option", { value: "" }, t("review.alone")),
      ...rivals.map((row) => h("option", { value: row.player }, label(row))),
    );
    picker.hidden = rivals.length === 0;
  }

  async function pick() {
    const rival = picker.value;
    const positions = rival ? (await fetchGame(scope, room.room, rival)).positions : null;
    if (rival === picker.value) onPick(positions);
  }

  listRivals();
  return {
    picker,
    /**
     * @param {Step | undefined} position None hides the table.
     * @param {boolean} animate
     */
    show(position, animate) {
      seat.hidden = !position;
      if (!position) return;
      board ??= createBoard(surface, { game });
      board.show(position.piles, { animate });
      const facts = [
        picker.selectedOptions[0].text,
        t("lane.moves", { count: position.moves }),
        `${position.progress}%`,
      ];
      setText(caption, facts.join(" · "));
    },
  };
}
