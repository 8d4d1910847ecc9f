import { fill, h, setText } from "../dom.js";
import { gameName } from "../games.js";
import { kindOf } from "../room/kinds.js";
import { showFrame } from "../stage/frame.js";
import { createBoard } from "../table/board.js";
import { loadTable } from "../table/load.js";
import { t } from "../text/text.js";
import { iconButton } from "../ui/icons.js";
import { copy, outsideAddress } from "../ui/share.js";
import { fetchGame } from "./timeline.js";

/** @typedef {import("../scope.js").Scope} Scope */

/**
 * @param {string} player
 * @param {string} name
 */
export const whose = (player, name) => (player === "solver" ? t("replay.solver") : name || t("nameless"));

/** The move that the address points at, with `?at=`. */
export const askedMove = () => Number.parseInt(new URLSearchParams(location.search).get("at") ?? "", 10) || 0;

/**
 * What a replay and a review share: a stage with one player's game on it.
 * @param {Scope} scope
 * @param {string} code
 * @param {string} player
 */
export async function openViewer(scope, code, player) {
  const [room, { name, positions }] = await Promise.all([
    scope.ask("lookup", { room: code }),
    fetchGame(scope, code, player),
  ]);
  const game = await scope.wait(loadTable(room.game));
  const frame = showFrame(room.game, kindOf(room).resultsAddress(room));
  const counters = h("small", { class: "counters" });
  const surface = h("div", { class: "surface" });
  frame.stage.classList.add("replay");
  fill(frame.heading, h("bdi", null, whose(player, name)), h("small", null, gameName(room.game)));
  frame.cards.append(h("div", { class: "seat" }, h("div", null, surface)));
  frame.tools.append(counters);
  const board = createBoard(surface, { game });
  scope.onEnd(() => board.destroy());

  return {
    ...frame,
    room: /** @type {import("../protocol.js").Room} */ (room),
    game,
    board,
    positions,
    /**
     * @param {import("../protocol.js").Step} position
     * @param {boolean} animate
     */
    show({ piles, score, progress }, animate) {
      board.show(piles, { animate });
      setText(counters, `${t("lane.score", { count: score })} · ${progress}%`);
    },
    /** @param {() => string} path */
    offerLink(path) {
      frame.tools.append(iconButton("copy", t("share.copy"), () => copy(outsideAddress(path()))));
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof openViewer>>} Viewer */
