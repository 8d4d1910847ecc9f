import { announce } from "../announce.js";
import { h } from "../dom.js";
import { navigate } from "../navigation.js";
import { link } from "../net/link.js";
import { opponentOf } from "../room/opponent.js";
import { State } from "../room/states.js";
import { t } from "../text/text.js";
import { button } from "../ui/controls.js";
import { redrawer } from "../ui/live.js";
import { hasName, nameForm } from "../ui/name.js";
import { nameText } from "../ui/people.js";
import { panel, showPage } from "../ui/shell.js";
import { bannerHead } from "./banner.js";
import { progressChart } from "./chart.js";
import { fairnessPanel } from "./fairness.js";
import { fetchBoard } from "./leaderboard.js";
import { figures } from "./outcome.js";
import { rankTable } from "./rank-table.js";
import { secondChances } from "./ways.js";

/** @typedef {import("../protocol.js").Row} Row */
/** @typedef {import("../protocol.js").Room} Room */
/** @typedef {{room: Room, board: import("./leaderboard.js").Board}} Shown */

const REFRESH_MS = 1000;
/** Until a second person sits there is little to ask about, and their coming is pushed. */
const ALONE_REFRESH_MS = 15_000;

/** @param {number} change */
const signed = (change) => (change < 0 ? `−${-change}` : `+${change}`);

/** @param {Shown} shown */
function headline({ room, board: { rows, you } }) {
  if (room.state !== State.FINISHED)
    return t(opponentOf(room) === "open" ? "match.recorded" : "match.running");
  if (rows.length < 2) return t("match.unrated");
  const winner = rows.find((row) => row.outcome === "won");
  // The outcome follows the match's end by a moment.
  if (!winner) return t(rows[0].outcome ? "match.drawn" : "results");
  return winner === you ? t("verdict.won") : t("verdict.winner", { name: nameText(winner, rows) });
}

/** Who the opponent was, or that there is none. @param {Shown} shown */
function opponentNote({ room, board: { rows, you } }) {
  const rival = rows.find((row) => row !== you);
  if (room.state === State.FINISHED && rows.length < 2) return t("match.nobody");
  if (!you) return "";
  return t(`match.${rival ? opponentOf(room) : "open"}.means`, { name: rival ? nameText(rival, rows) : "" });
}

/** @param {Row} you */
function ratingLine({ rating = 0, rating_change: change, provisional }) {
  if (typeof change !== "number") return null;
  return h(
    "p",
    { class: "rating-change" },
    t("match.rating"),
    h("b", { "data-stat": "rating" }, rating + change),
    h("b", { "data-stat": "rating-change", class: change < 0 ? "down" : "up" }, signed(change)),
    provisional && h("small", { class: "muted" }, t("match.provisional")),
  );
}

/**
 * A match once the player's own game is over: its result, or what that still waits for.
 * @param {import("../scope.js").Scope} scope
 * @param {import("../room/session.js").Session} session
 */
export async function show(scope, session) {
  const { code } = session;
  const banner = h("section", { class: "banner felt results" });
  const details = h("div", { class: "columns" });
  const naming = panel(
    t("name"),
    h("p", { class: "muted" }, t("name.why")),
    nameForm(t("save"), () => naming.remove()),
  );

  const drawBanner = redrawer(banner, (/** @type {Pick<Shown, "room"> & {key: unknown}} */ { room }) => {
    const { you } = shown.board;
    const final = room.state === State.FINISHED;
    const another = () => navigate(`/match/${room.game}`);
    return [
      ...bannerHead(room, headline(shown)),
      h("p", { "data-opponent": opponentOf(room) }, opponentNote(shown)),
      you && ratingLine(you),
      ...(you ? figures(room, you, { total: 1, near: final ? shown.board.rows : [] }) : []),
      h(
        "div",
        { class: "actions go" },
        button(t(you ? "match.another" : "match.play"), another, "gold", "find-match"),
        secondChances(scope, room, you),
      ),
    ];
  });

  const drawDetails = redrawer(
    details,
    (/** @type {Shown & {tracks: import("../protocol.js").Track[]}} */ { room, board, tracks }) => {
      const final = room.state === State.FINISHED;
      const fairness = final ? fairnessPanel(room) : null;
      fairness?.follow(board);
      const note = (/** @type {Row} */ { rating, rating_change: change }) =>
        [rating, typeof change === "number" && signed(change)].filter(Boolean).join(" ");
      const table = rankTable(board.rows, { room: code, replaysOf: final ? code : undefined, note });
      const chart = tracks.length > 0 && panel(t("chart"), progressChart(tracks));
      return [h("div", { class: "stack" }, panel(t("standings"), table), chart), fairness?.element];
    },
  );

  /** @type {Shown} */
  let shown;
  let settled = false;
  let askedAt = 0;

  async function refresh() {
    const { room } = session;
    askedAt = link.now();
    const final = room.state === State.FINISHED;
    const [board, { tracks }] = await Promise.all([
      fetchBoard(scope, room),
      final ? scope.ask("tracks", { room: code }) : { tracks: [] },
    ]);
    const before = shown && headline(shown);
    shown = { room, board };
    const people = tracks.filter((/** @type {Row} */ game) => !game.bot && game.moves > 0);
    // The opponent's moves must not redraw the buttons.
    drawBanner({ room, key: [board.you, board.total, headline(shown)] });
    drawDetails({ ...shown, tracks: people });
    if (before !== headline(shown)) announce(headline(shown));
    settled = final && (board.total < 2 || board.rows.every((row) => row.outcome));
    if (settled && board.you) await scope.ask("match_results", { seen: [code] });
  }

  await refresh();
  showPage(t("mode.match"), banner, session.status && !hasName() && naming, details);
  scope.poll(REFRESH_MS, async () => {
    const quiet = opponentOf(session.room) === "open" && link.now() - askedAt < ALONE_REFRESH_MS;
    if (!settled && !quiet) await refresh();
  });
}
