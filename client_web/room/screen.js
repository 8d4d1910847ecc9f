import { load } from "../loader.js";
import { redirect } from "../navigation.js";
import { link } from "../net/link.js";
import { showProblem } from "../ui/shell.js";
import { kindOf } from "./kinds.js";
import { Session } from "./session.js";
import { isOver, State } from "./states.js";

/** @typedef {import("../scope.js").Scope} Scope */

/** How long the last table stays in view before the results, for the win to be enjoyed. */
const LINGER_MS = 2500;

/** @satisfies {Record<string, () => Promise<{show(scope: Scope, session: Session): unknown}>>} */
const VIEWS = {
  lobby: () => load(import("../lobby/view.js"), "lobby"),
  stage: () => load(import("../stage/view.js"), "stage"),
  wall: () => load(import("../watch/wall.js"), "stage", "watch"),
  challenge: () => load(import("../results/challenge.js"), "results"),
  results: () => load(import("../results/view.js"), "results"),
  outside: () => load(import("./outside.js"), "results"),
};

/**
 * @param {Session} session
 * @returns {keyof typeof VIEWS | null} Null while a seat is being taken.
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
 * The screen at `/r/CODE` and `/r/CODE/watch[/PLAYER]`: one view after another as the room goes on.
 * @param {Scope} scope
 * @param {string} code
 * @param {string} [watch]
 * @param {string} [player]
 */
export async function mount(scope, code, watch, player) {
  // A link at the end of a sentence often takes the full stop with it.
  const room = await scope.ask("lookup", { room: code.replace(/[.,;:!)]+$/, "") });
  const address = kindOf(room).betterAddress(room, { toWatch: Boolean(watch), me: link.me.player });
  if (address) return redirect(address);
  const session = new Session(scope, room, watch ? { player } : null);
  /** @type {keyof typeof VIEWS | null} */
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
    await view.show(viewScope, session);
  }

  const updateSafely = () => update().catch(showProblem);
  scope.on(session, "change", updateSafely);
  updateSafely();
}
