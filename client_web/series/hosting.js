/** The dialogs of a series: the host's, and a member's way out. */
import { h } from "../dom.js";
import { seriesFields, showOptions } from "../lobby/configure.js";
import { navigate } from "../navigation.js";
import { link } from "../net/link.js";
import { t } from "../text/text.js";
import { button } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { nameText } from "../ui/people.js";
import { isRunning } from "./frames.js";
import { stopReminding } from "./reminder.js";

/** @typedef {import("./session.js").SeriesSession} SeriesSession */

/**
 * @param {import("../scope.js").Scope} scope
 * @param {SeriesSession} session
 */
export function configure(scope, session) {
  const { series } = session;
  showOptions(scope, series.game, seriesFields(series), (changed) =>
    session.change("configure_series", changed),
  );
}

/** @param {SeriesSession} session */
export async function endSeries(session) {
  const means = t(isRunning(session.series) ? "series.end.running" : "series.end.means");
  if (await confirmDialog(t("series.end"), means, t("series.end"))) await session.change("end_series");
}

/** @param {SeriesSession} session */
export async function leaveSeries(session) {
  const means = t(session.hosting ? "series.leave.host" : "series.leave.means");
  if (!(await confirmDialog(t("series.leave"), means, t("series.leave")))) return;
  await link.request("leave_series", { series: session.code });
  navigate("/");
  stopReminding();
}

/**
 * Offers to hand the series over to a member, or to remove them. A bot is removed at once.
 * @param {import("../scope.js").Scope} scope
 * @param {SeriesSession} session
 * @param {import("./frames.js").Member} member
 */
export async function manageMember(scope, session, member) {
  const { player } = member;
  const remove = () => link.request("leave_series", { series: session.code, player });
  if (member.bot) return void (await remove());

  /**
   * @param {"hand-over" | "remove"} name
   * @param {() => Promise<unknown>} task
   */
  function offer(name, task, look = "") {
    const press = () => task().then(() => dialog.close());
    const means = h("small", { class: "muted" }, t(`member.${name}.means`));
    return h("div", { class: "offer" }, button(t(`member.${name}`), press, look, name), means);
  }

  const dialog = openDialog(
    nameText(member, session.series.table),
    offer("hand-over", () => session.change("configure_series", { host: player })),
    offer("remove", remove, "danger"),
  );
  scope.onEnd(() => dialog.close());
}
