import { h } from "../dom.js";
import { ratingsPanel } from "../ladder/ratings.js";
import { link } from "../net/link.js";
import { t } from "../text/text.js";
import { button, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { avatar } from "../ui/people.js";
import { showReport } from "../ui/report.js";
import { showPage } from "../ui/shell.js";

/**
 * The screen at `/p/PLAYER`. With `?room=CODE`, their result in that room can be reported too.
 * @param {import("../scope.js").Scope} scope
 * @param {string} id
 */
export async function mount(scope, id) {
  const person = await scope.ask("player", { player: id });
  const room = new URLSearchParams(location.search).get("room") ?? undefined;
  const control =
    person.player === link.me.player
      ? linkButton(t("nav.me"), "/me", "small")
      : button([icon("flag"), t("report")], () => showReport(person, room), "small", "report");
  showPage(
    person.name,
    h(
      "div",
      { class: "stack person" },
      h(
        "section",
        { class: "banner felt" },
        avatar(person),
        h(
          "div",
          null,
          h("h1", null, h("bdi", null, person.name)),
          person.bot && h("p", { class: "muted" }, t("bot")),
        ),
        h("div", { class: "actions" }, control),
      ),
      ratingsPanel(scope, person.player, person.ratings),
    ),
  );
}
