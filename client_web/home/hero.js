import { fill, h } from "../dom.js";
import { numberedDeals } from "../games.js";
import { navigate } from "../navigation.js";
import { createRoom } from "../room/create.js";
import { fetchTable } from "../room/prefetch.js";
import { raceFriends } from "../series/home.js";
import { t } from "../text/text.js";
import { fan } from "../ui/art.js";
import { action, button } from "../ui/controls.js";
import { chosenGame, gamePicker } from "../ui/game-picker.js";

/** @typedef {import("../scope.js").Scope} Scope */

/** @param {string} way */
const label = (way) => [h("b", null, t(`home.${way}`)), h("small", null, t(`home.${way}.about`))];

/**
 * Starts a solo game of a deal that players know by its number.
 * @param {Scope} scope
 * @param {string} game
 */
function numberedDealForm(scope, game) {
  const max = numberedDeals(game);
  const name = t("home.number", { max });
  const box = h("input", {
    type: "number",
    min: 1,
    max,
    required: true,
    "aria-label": name,
    placeholder: name,
    "data-input": "deal",
  });
  const onsubmit = action(() => createRoom(scope, { game, mode: "solo", seed: String(box.valueAsNumber) }));
  return h("form", { class: "inline", onsubmit }, box, h("button", { class: "button" }, t("play")));
}

/**
 * The top of the home page: a game, and the four main things to do with it.
 * @param {Scope} scope
 */
export function hero(scope) {
  const daily = h("a", { class: "button" }, label("daily"));
  const numbered = h("div", { class: "contents" });
  let game = chosenGame();

  /** @param {string} picked */
  function pick(picked) {
    game = picked;
    daily.href = `/daily/${game}`;
    fill(numbered, numberedDeals(game) > 0 && numberedDealForm(scope, game));
    fetchTable(game);
  }

  pick(game);
  return h(
    "section",
    { class: "hero felt" },
    h("div", { class: "pitch" }, h("h1", null, t("home.title")), h("p", { class: "muted" }, t("home.pitch"))),
    fan(["JC", "QD", "KH", "AS"]),
    gamePicker(game, pick),
    h(
      "div",
      { class: "ways" },
      button(label("match"), () => navigate(`/match/${game}`), "gold", "find-match"),
      button(label("race"), () => raceFriends(scope, game), "gold", "create"),
      daily,
      h("a", { class: "button", href: "/watch" }, label("watch")),
    ),
    h(
      "div",
      { class: "other-ways" },
      button(t("home.solo"), () => createRoom(scope, { game, mode: "solo" }), "quiet small", "solo"),
      h("a", { class: "button quiet small", href: "/play?mode=open" }, t("home.challenge")),
      h("a", { class: "button quiet small", href: "/play" }, t("home.custom")),
      numbered,
    ),
  );
}
