import { showRoom } from "../room/screen.js";
import { showProblem } from "../ui/shell.js";
import { isRunning } from "./frames.js";
import { showInvitation } from "./invitation.js";
import { showOverview } from "./overview.js";
import { remindOfRounds, stopReminding } from "./reminder.js";
import { SeriesSession } from "./session.js";
import { runCountdowns } from "./words.js";

/** @typedef {import("../scope.js").Scope} Scope */

/**
 * The screen at `/s/CODE[?watch|?join]`. It shows the invitation, the overview or a round, and goes on to each
 * new round by itself.
 * @param {Scope} scope
 * @param {string} code
 */
export async function mount(scope, code) {
  stopReminding();
  const first = await scope.ask("lookup_series", { series: code });
  const seated = isRunning(first) && (await scope.ask("lookup", { room: first.room })).you;
  // Registered first, so that it runs last: after the session has stopped following.
  scope.onEnd(() => !scope.staying && session.me?.play && remindOfRounds(session.series));
  const session = new SeriesSession(scope, first);
  let view = scope.child();
  let lastRoom = first.room;
  /** Whether the invitation is still open. Nobody is taken to a round before they have answered it. */
  let invited = false;

  /** @param {(view: Scope) => unknown} draw */
  async function show(draw) {
    invited = false;
    view.end();
    view = scope.child();
    try {
      await draw(view);
    } catch (error) {
      await showProblem(error);
    }
  }

  const overview = () => show((view) => showOverview(view, session, { openRound, invitation }));

  /** @param {boolean} watch */
  function openRound(watch) {
    const { room } = session.series;
    if (!room || !isRunning(session.series)) return overview();
    return show((view) => showRoom(view, room, { watch, back: overview, onFinished: overview }));
  }

  function invitation() {
    show((view) => showInvitation(view, session, enter));
    invited = true;
  }

  /** Goes to the running round, unless a latecomer can have no seat in it. @param {boolean} playing */
  const enter = (playing) => (playing && !session.series.late_join ? overview() : openRound(!playing));

  scope.on(session, "change", () => {
    if (session.series.room === lastRoom) return;
    lastRoom = session.series.room;
    if (!invited) openRound(!session.me?.play);
  });
  runCountdowns(scope);

  const query = new URLSearchParams(location.search);
  if (seated) openRound(false);
  else if (query.has("join") && session.me?.play) enter(true);
  else if (query.has("watch") && !session.me?.play) enter(false);
  else if (session.me || session.hosting) overview();
  else invitation();
}
