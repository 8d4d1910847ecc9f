import { fill, h, setText } from "../dom.js";
import { link, Refusal } from "../net/link.js";
import { playOn } from "../room/create.js";
import { State } from "../room/states.js";
import { t } from "../text/text.js";
import { button, explain } from "../ui/controls.js";
import { createBeside } from "./beside.js";
import { findingText, turningMove } from "./finding.js";
import { markMoves, onOneClock } from "./marks.js";
import { createMoveList, markSign } from "./move-list.js";
import { createPlayer } from "./player.js";
import { extend, reviews } from "./timeline.js";
import { askedMove, openViewer } from "./viewer.js";

/** @typedef {import("../protocol.js").Step & {beside?: import("../protocol.js").Step}} Position */
/** @typedef {import("./marks.js").Mark} Mark */

/** Marks that would fall closer than this on the timeline are drawn once. */
const TIMELINE_STEPS = 300;

/**
 * @param {Position[]} line
 * @param {Mark[][]} marks By the number of the move.
 */
function timelineMarks(line, marks) {
  const spots = new Map();
  line.forEach(({ moves }, at) => {
    if (moves === line[at - 1]?.moves) return;
    const share = Math.round((at / Math.max(1, line.length - 1)) * TIMELINE_STEPS) / TIMELINE_STEPS;
    for (const mark of marks[moves] ?? []) spots.set(`${mark} ${share}`, { mark, share });
  });
  return [...spots.values()].map(({ mark, share }) =>
    h("i", { "data-mark": mark, style: { left: `${share * 100}%` } }),
  );
}

/**
 * The screen at `/r/CODE/review[/PLAYER][?at=MOVE]`.
 * @param {import("../scope.js").Scope} scope
 * @param {string} code
 * @param {string} [named] The player's own game, if left out.
 */
export async function mount(scope, code, named) {
  if ((await scope.ask("lookup", { room: code })).state !== State.FINISHED)
    throw new Refusal({ code: "forbidden", reason: "not_finished" });
  const playerId = named ?? link.me.player;
  const viewer = await openViewer(scope, code, playerId);
  const { positions, board } = viewer;
  /** @type {import("./timeline.js").Review | null} */
  let review = null;
  /** The rival's game, if one is picked. @type {Position[] | null} */
  let rival = null;
  /** What the controls step through: the game, the game beside a rival's, or the solver's win. @type {Position[]} */
  let line = positions;
  let showingWin = false;
  /** Once the reader has moved about, a finding no longer moves them. */
  let steered = askedMove() > 0;

  const player = createPlayer(scope, showPosition);
  const list = createMoveList(viewer.game, (moves) => player.stopAt(indexOf(moves)));
  const beside = createBeside(scope, viewer, playerId, (picked) => {
    rival = picked;
    showGame(ownMoves());
  });
  const finding = h("p", { role: "status", "data-review": "searching" }, findingText(null, viewer));
  const caveat = h("small", { class: "muted" }, t("review.caveat"));
  const legend = h("p", { class: "legend" });
  const toTurn = button(t("review.showMove"), () => showGame(review?.at ?? 0), "small", "show-turn");
  const toWin = button(
    t("review.showWin"),
    () => (showingWin ? showGame(ownMoves()) : showWin()),
    "small gold",
    "show-win",
  );
  const fromHere = button(
    t("review.playFrom"),
    () => playOn(scope, code, ownMoves()),
    "small",
    "play-from-here",
  );

  /** @param {number} moves */
  const indexOf = (moves) => line.findIndex((position) => position.moves === moves);
  /** How far into the player's own game the table is. */
  const ownMoves = () => (showingWin ? line[0] : player.position()).moves;

  /**
   * @param {Position} position
   * @param {boolean} animate
   */
  function showPosition(position, animate) {
    viewer.show(position, animate);
    beside.show(position.beside, animate);
    list.select(position.moves);
    const atTurn = position.moves + 1 === turningMove(review);
    board.mark((showingWin ? line[indexOf(position.moves) + 1]?.move : atTurn && review?.move) || null);
    fromHere.hidden = playerId !== link.me.player || (!showingWin && position.progress === 100);
    setText(fromHere, showingWin ? t("review.playFromMove", { at: line[0].moves }) : t("review.playFrom"));
  }

  /** @param {number} moves */
  function showGame(moves, playing = false) {
    const marks = markMoves(positions, { hints: review?.hints ?? [], turn: turningMove(review) });
    showingWin = false;
    line = rival ? onOneClock(positions, rival) : positions;
    list.load(positions, marks);
    player.load(line, { from: indexOf(Math.min(moves, positions.length - 1)), playing });
    fill(player.marks, timelineMarks(line, marks));
    fill(
      legend,
      [...new Set(marks.flat())]
        .sort()
        .map((mark) => h("span", null, markSign(mark), t(`review.mark.${mark}`))),
    );
    showWays();
  }

  function showWin() {
    if (!review || review.at === null) return;
    const start = positions[review.at];
    showingWin = true;
    line = extend([start], review.steps);
    list.load(line, []);
    player.load(line, { playing: false });
    fill(player.marks);
    fill(legend, t("review.line"));
    showWays();
  }

  function showWays() {
    toTurn.hidden = showingWin || turningMove(review) === null;
    toWin.hidden = !showingWin && !review?.steps.length;
    setText(toWin, t(showingWin ? "review.back" : "review.showWin"));
  }

  viewer.stage.classList.add("review");
  viewer.offerLink(() => `/r/${code}/review/${playerId}${ownMoves() ? `?at=${ownMoves()}` : ""}`);
  viewer.rail.append(
    h("div", { class: "found" }, finding, caveat),
    h("div", { class: "actions" }, toWin, toTurn, fromHere, beside.picker),
    list.element,
    legend,
  );
  viewer.stage.append(h("div", { class: "deck" }, player.element));
  showGame(askedMove() || positions.length);
  scope.on(player, "position", () => {
    steered = true;
  });

  try {
    for await (const found of reviews(scope, code, playerId)) {
      review = found;
      setText(finding, findingText(review, viewer));
      finding.dataset.review = review.state;
      caveat.hidden = review.won;
      showWays();
    }
    if (!showingWin) showGame(steered ? ownMoves() : (review?.at ?? ownMoves()), player.playing());
  } catch (error) {
    setText(finding, await explain(error));
  }
}
