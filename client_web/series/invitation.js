import { h } from "../dom.js";
import { gameName } from "../games.js";
import { offerLesson, prefetchTable } from "../lobby/parts.js";
import { formatLine } from "../lobby/rules.js";
import { t } from "../text/text.js";
import { emblem } from "../ui/art.js";
import { button, showRefusal } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { redrawer } from "../ui/live.js";
import { hasName, nameForm } from "../ui/name.js";
import { panel, showPage } from "../ui/shell.js";
import { isRunning } from "./frames.js";
import { nextStep, ruleChips } from "./terms.js";
import { crowdList } from "./totals.js";
import { seriesTitle } from "./words.js";

const NAMED = 12;

/**
 * What a newcomer sees: their name, who is here and what happens next. One tap joins, even a running round.
 * @param {import("../scope.js").Scope} scope
 * @param {import("./session.js").SeriesSession} session
 * @param {(playing: boolean) => void} enter
 */
export function showInvitation(scope, session, enter) {
  async function join() {
    await scope.wait(session.change("join_series", { play: true }));
    enter(true);
  }

  const lessonButton = offerLesson(scope, () => session.series.game);
  const watch = button([icon("eye"), t("invite.watch")], () => enter(false), "", "watch");
  const form = nameForm(t("rooms.join"), () => join().catch(showRefusal));
  const [heading, next, here, rules] = [1, 2, 3, 4].map(() => h("div", { class: "contents" }));
  const draws = [
    redrawer(heading, () => [
      emblem(session.series.game),
      h("div", null, h("p", { class: "muted" }, t("invite")), h("h1", null, seriesTitle(session.series))),
    ]),
    redrawer(next, () => {
      const { series } = session;
      const late = isRunning(series) && t(series.late_join ? "invite.late" : "invite.nextRound");
      return h("p", { class: "waiting" }, nextStep(series), late && `. ${late}`);
    }),
    redrawer(here, () => crowdList(session.series, NAMED)),
    redrawer(rules, () => [
      h("h2", null, gameName(session.series.game)),
      formatLine(session.series),
      ruleChips(session.series),
    ]),
  ];

  function update() {
    for (const draw of draws) draw(session.series);
  }

  scope.on(session, "change", update);
  update();
  const banner = h(
    "section",
    { class: "banner felt invitation" },
    heading,
    h("div", { class: "stack" }, h("p", null, t(hasName() ? "invite.as" : "lobby.name")), form, next),
  );
  const about = h(
    "section",
    { class: "panel" },
    rules,
    h("div", { class: "actions" }, lessonButton(), watch),
  );
  showPage(
    seriesTitle(session.series),
    h("div", { class: "stack slim" }, banner, panel(t("here"), here), about),
  );
  prefetchTable(session.series.game);
}
