import { h } from "../dom.js";
import { gameName } from "../games.js";
import { t } from "../text/text.js";
import { emblem } from "../ui/art.js";
import { explain, linkButton } from "../ui/controls.js";
import { redrawer } from "../ui/live.js";
import { panel, showPage } from "../ui/shell.js";

/**
 * For someone who has no seat and can get none. Watching is their own choice to make.
 * @param {import("../scope.js").Scope} scope
 * @param {import("./session.js").Session} session
 */
export async function show(scope, session) {
  const { room, code, kind, refusal } = session;
  const why = refusal ? await scope.wait(explain(refusal)) : t(kind.alone ? "outside.solo" : "outside.live");
  const controls = h("div", { class: "actions go" });
  const draw = redrawer(controls, (/** @type {string | null} */ next) => [
    next && kind.together && linkButton(t("rematch.join"), `/r/${next}`, "gold"),
    !session.watching &&
      refusal?.code !== "not_found" &&
      linkButton(t("nav.watch"), `/r/${code}/watch`, next ? "" : "gold"),
    linkButton(t("nav.home"), "/"),
  ]);
  scope.on(session, "change", () => draw(session.room.next_room));
  draw(room.next_room);
  showPage(
    t("outside"),
    h(
      "section",
      { class: "banner felt" },
      emblem(room.game),
      h("div", null, h("p", { class: "muted" }, gameName(room.game)), h("h1", null, t("outside"))),
      h("p", null, why),
      controls,
    ),
    !refusal && panel(t("outside.pair"), h("p", null, t("outside.pair.how"))),
  );
}
