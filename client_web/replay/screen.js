import { fill, h } from "../dom.js";
import { gameName } from "../games.js";
import { link } from "../net/link.js";
import { showFrame } from "../stage/frame.js";
import { createBoard } from "../table/board.js";
import { loadTable } from "../table/load.js";
import { t } from "../text/text.js";
import { button } from "../ui/controls.js";
import { iconButton } from "../ui/icons.js";
import { copy, outsideAddress } from "../ui/share.js";
import { createPlayer } from "./player.js";
import { fetchGame, fetchWin } from "./timeline.js";

/** @typedef {import("../scope.js").Scope} Scope */

/**
 * "Could I still have won from here?": plays the solver's win in place of the player's own moves.
 * @param {Scope} scope
 * @param {string} code
 * @param {ReturnType<typeof createPlayer>} player
 * @param {import("../protocol.js").Step[]} positions
 */
function secondThoughts(scope, code, player, positions) {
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
    const win = await fetchWin(scope, code, position).finally(() => fill(answer));
    if (!win) return fill(answer, t("solve.none", { at: from }));
    fill(answer, t("solve.found", { count: win.length - 1, at: from }));
    player.load(win, { playing: true });
    swap(ask, back);
  }

  function goBack() {
    fill(answer);
    player.load(positions, { from, playing: false });
    swap(back, ask);
  }

  return h("div", { class: "second-thoughts" }, answer, ask, back);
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
  const { name, game, positions } = await fetchGame(scope, code, playerId);
  const rules = await scope.wait(loadTable(game));
  const { stage, bar, tools, cards } = showFrame(game, `/r/${code}`);
  const who = playerId === "solver" ? t("replay.solver") : name || t("nameless");
  const counters = h("small", { class: "counters" });
  const surface = h("div", { class: "surface" });
  stage.classList.add("replay");
  fill(
    /** @type {Element} */ (bar.querySelector("h1")),
    h("bdi", null, who),
    h("small", null, gameName(game)),
  );
  cards.append(surface);

  const board = createBoard(surface, { game: rules });
  scope.onEnd(() => board.destroy());
  const player = createPlayer(scope, ({ piles, score, progress }, animate) => {
    board.show(piles, { animate });
    counters.textContent = `${t("lane.score", { count: score })} · ${progress}%`;
  });

  function copyLink() {
    const at = positions.indexOf(player.position());
    copy(outsideAddress(`/r/${code}/replay/${playerId}${at > 0 ? `?at=${at}` : ""}`));
  }

  tools.append(counters, iconButton("copy", t("share.copy"), copyLink));
  const mine = playerId === link.me.player;
  stage.append(
    h("div", { class: "deck" }, mine && secondThoughts(scope, code, player, positions), player.element),
  );
  const from = Number.parseInt(new URLSearchParams(location.search).get("at") ?? "", 10) || 0;
  player.load(positions, { from, playing: !from });
}
