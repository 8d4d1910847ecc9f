import { h } from "../dom.js";
import { gameName } from "../games.js";
import { t } from "../text/text.js";
import { emblem } from "../ui/art.js";
import { action, button, explain, linkButton } from "../ui/controls.js";
import { redrawer } from "../ui/live.js";
import { hasName, nameField } from "../ui/name.js";
import { panel, showPage } from "../ui/shell.js";
import { joinLatest } from "./rematch.js";

/**
 * For someone who has no seat. Watching bars a seat, so it is their own choice to make.
 * @param {import("../scope.js").Scope} scope
 * @param {import("./session.js").Session} session
 */
export async function show(scope, session) {
  const { room, code, kind, refusal, back } = session;
  const late = !refusal && kind.seatsNow(room);
  const why = refusal ? await scope.wait(explain(refusal)) : t(late ? "outside.late" : kind.noSeat);
  const title = t(late ? "outside.started" : "outside");
  const name = late && !hasName() && nameField();
  const mayWatch = kind.watchable && !session.watching && refusal?.code !== "not_found";

  async function sit() {
    if (name) await name.save();
    await session.sit();
  }

  const controls = h("div", { class: "actions go" });
  const draw = redrawer(controls, (/** @type {unknown} */ next) => {
    const watch = { class: `button ${late || next ? "" : "gold"}`, "data-action": "watch" };
    return [
      late && button(t("outside.join"), sit, "gold", "join"),
      Boolean(next) && button(t("rematch.join"), () => joinLatest(session), late ? "" : "gold", "rematch"),
      mayWatch && h("a", { ...watch, href: `/r/${code}/watch`, onclick: watchHere }, t("nav.watch")),
      typeof back === "string"
        ? linkButton(t(back === "/" ? "nav.home" : "step.return"), back)
        : button(t("step.return"), back),
    ];
  });

  /** The room may be shown inside another screen, which a plain link would leave. @param {Event} event */
  function watchHere(event) {
    event.stopPropagation();
    return action(() => session.watch())(event);
  }

  scope.on(session, "change", () => draw(kind.together && session.room.next_room));
  draw(kind.together && room.next_room);
  showPage(
    title,
    h(
      "section",
      { class: "banner felt" },
      emblem(room.game),
      h("div", null, h("p", { class: "muted" }, gameName(room.game)), h("h1", null, title)),
      h("p", null, why),
      name && h("label", { class: "field named" }, h("span", null, t("name")), name.element),
      controls,
    ),
    !refusal && !late && panel(t("outside.pair"), h("p", null, t("outside.pair.how"))),
  );
}
