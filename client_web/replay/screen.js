import { fill, h } from "../dom.js";
import { link } from "../net/link.js";
import { State } from "../room/states.js";
import { t } from "../text/text.js";
import { button, linkButton } from "../ui/controls.js";
import { createPlayer } from "./player.js";
import { fetchWin } from "./timeline.js";
import { askedMove, openViewer } from "./viewer.js";

/** @typedef {import("../scope.js").Scope} Scope */
/** @typedef {import("../protocol.js").Step} Step */

/**
 * "Could I still have won from here?": plays the solver's win in place of the player's own moves.
 * @param {Scope} scope
 * @param {string} code
 * @param {ReturnType<typeof createPlayer>} player
 * @param {Step[]} positions
 */
function solverQuestion(scope, code, player, positions) {
  const answer = h("p", { role: "status" });
  const ask = button(t("solve"), search, "small", "solve");
  const back = button(t("solve.back"), goBack, "small", "solve-back");
  let from = 0;
  back.hidden = true;

  async function search() {
    player.pause();
    const position = player.position();
    from = position.moves;
    if (position.progress === 100) return fill(answer, t("solve.won"));
    fill(answer, t("solve.searching"));
    const stillShown = () => player.position() === position;
    const win = await fetchWin(scope, code, position, stillShown).finally(() => fill(answer));
    if (!stillShown()) return;
    if (!win) return fill(answer, t("solve.none", { at: from }));
    swap(ask, back);
    player.load(win, { playing: true });
    fill(answer, t("solve.found", { count: win.length - 1, at: from }));
  }

  function goBack() {
    swap(back, ask);
    player.load(positions, { from, playing: false });
  }

  // An answer is about one position of the player's game, and goes when another is shown.
  scope.on(player, "position", () => back.hidden && fill(answer));
  return [answer, ask, back];
}

/**
 * @param {HTMLElement} going
 * @param {HTMLElement} coming
 */
function swap(going, coming) {
  going.hidden = true;
  coming.hidden = false;
  coming.focus();
}

/**
 * The screen at `/r/CODE/replay/PLAYER[?at=MOVE]`.
 * @param {Scope} scope
 * @param {string} code
 * @param {string} playerId
 */
export async function mount(scope, code, playerId) {
  const viewer = await openViewer(scope, code, playerId);
  const { positions } = viewer;
  const player = createPlayer(scope, viewer.show);
  const finished = viewer.room.state === State.FINISHED;
  // Until the room has finished, a replay opens for its own player alone.
  if (finished) {
    viewer.offerLink(() => {
      const at = positions.indexOf(player.position());
      return `/r/${code}/replay/${playerId}${at > 0 ? `?at=${at}` : ""}`;
    });
  }
  const extras =
    finished &&
    playerId !== "solver" &&
    h(
      "div",
      { class: "second-thoughts" },
      playerId === link.me.player && solverQuestion(scope, code, player, positions),
      linkButton(t("review"), `/r/${code}/review/${playerId}`, "small"),
    );
  viewer.stage.append(h("div", { class: "deck" }, extras, player.element));
  player.load(positions, { from: askedMove(), playing: !askedMove() });
}
