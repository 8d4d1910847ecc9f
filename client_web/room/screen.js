import { load } from "../loader.js";
import { navigate, redirect } from "../navigation.js";
import { link } from "../net/link.js";
import { showProblem } from "../ui/shell.js";
import { lookUp } from "./create.js";
import { kindOf } from "./kinds.js";
import { Session } from "./session.js";
import { isOver, State } from "./states.js";

/** @typedef {import("../scope.js").Scope} Scope */
/** @typedef {import("./kinds.js").ViewName} ViewName */

/** How long the last table stays in view before the results, for the win to be enjoyed. */
const LINGER_MS = 2500;

/** @type {Record<ViewName, () => Promise<{show(scope: Scope, session: Session): unknown}>>} */
const VIEWS = {
  lobby: () => load(import("../lobby/view.js"), "lobby"),
  stage: () => load(import("../stage/view.js"), "stage"),
  wall: () => load(import("../watch/wall.js"), "stage", "watch"),
  challenge: () => load(import("../results/challenge.js"), "results"),
  match: () => load(import("../results/match.js"), "results"),
  results: () => load(import("../results/view.js"), "results"),
  outside: () => load(import("./outside.js"), "results"),
};

/**
 * @param {Session} session
 * @returns {ViewName | null} Null while a seat is being taken.
 */
function pickView(session) {
  if (session.room.state === State.FINISHED) return session.kind.resultsView;
  return session.refusal ? "outside" : session.kind.view(session);
}

/**
 * Lets the last moves be seen. A spectator's are still on their way for as long as the delay.
 * @param {Scope} scope
 * @param {Session} session
 */
async function linger(scope, { room, tables, watching }) {
  const until = link.now() + (watching ? room.watch_delay_s * 1000 : 0);
  while (link.now() < until && [...tables.values()].some((table) => !isOver(table.status)))
    await scope.sleep(500);
  await scope.sleep(LINGER_MS);
}

/**
 * Shows one view after another as the room goes on.
 * @param {Session} session
 * @param {(session: Session) => unknown} [onFinished] Takes the place of the results.
 */
function showViews(session, onFinished) {
  const { scope } = session;
  /** @type {ViewName | null} */
  let current = null;
  let viewScope = scope.child();

  async function update() {
    const next = pickView(session);
    if (!next || next === current) return;
    const lingering = (current === "stage" || current === "wall") && next !== "outside";
    current = next;
    const [view] = await scope.wait(Promise.all([VIEWS[next](), lingering && linger(scope, session)]));
    if (current !== next) return;
    viewScope.end();
    viewScope = scope.child();
    await (onFinished && next === "results" ? onFinished(session) : view.show(viewScope, session));
  }

  const updateSafely = () => update().catch(showProblem);
  scope.on(session, "change", updateSafely);
  updateSafely();
}

/**
 * Shows a room inside another screen, at that screen's address.
 * @param {Scope} scope
 * @param {string} code
 * @param {object} [options]
 * @param {boolean} [options.watch]
 * @param {boolean} [options.ask] Whether a latecomer chooses between a seat and watching, or is just seated.
 * @param {import("./session.js").Place["back"]} [options.back]
 * @param {(session: Session) => unknown} [options.onFinished] Takes the place of the results.
 */
export async function showRoom(scope, code, { watch = false, ask = false, back = "/", onFinished } = {}) {
  let visit = scope.child();

  /**
   * @param {import("./session.js").Watching | null} watching
   * @param {boolean} wantsSeat
   */
  async function open(watching, wantsSeat) {
    const room = await scope.ask("lookup", { room: code });
    visit.end();
    visit = scope.child();
    const stillPlaying = room.you && !isOver(room.you);
    const place = { back, wantsSeat, open: (/** @type {typeof watching} */ next) => open(next, true) };
    showViews(new Session(visit, room, stillPlaying ? null : watching, place), onFinished);
  }

  await open(watch ? {} : null, !ask);
}

/**
 * The screen at `/r/CODE[?results]` and `/r/CODE/watch[/PLAYER]`.
 * @param {Scope} scope
 * @param {string} code
 * @param {string} [watch]
 * @param {string} [player]
 */
export async function mount(scope, code, watch, player) {
  const room = await lookUp(scope, code);
  const toResults = new URLSearchParams(location.search).has("results");
  const address = kindOf(room).betterAddress(room, {
    toWatch: Boolean(watch),
    toResults,
    me: link.me.player,
  });
  if (address) return redirect(address);
  const own = `/r/${room.room}`;
  /** @type {import("./session.js").Place} */
  const place = {
    back: watch ? (room.you ? own : "/watch") : "/",
    open: (watching) => navigate([own, watching && "watch", watching?.player].filter(Boolean).join("/")),
  };
  showViews(new Session(scope, room, watch ? { player } : null, place));
}
