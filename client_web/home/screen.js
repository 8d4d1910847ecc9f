import { clubsPanel } from "../clubs/panel.js";
import { fill, h } from "../dom.js";
import { createRoom, fetchTable } from "../room/create.js";
import { t } from "../text/text.js";
import { fan } from "../ui/art.js";
import { codeForm } from "../ui/code-form.js";
import { button } from "../ui/controls.js";
import { chosenGame, gamePicker } from "../ui/game-picker.js";
import { entryList, resumeEntry, roomEntry } from "../ui/lists.js";
import { panel, showPage } from "../ui/shell.js";
import { dailiesPanel } from "./dailies.js";

/** @typedef {import("../scope.js").Scope} Scope */

const LISTED = 3;

/** @param {Scope} scope */
function hero(scope) {
  let game = chosenGame();
  const picker = gamePicker(game, (picked) => {
    game = picked;
  });
  return h(
    "section",
    { class: "hero felt" },
    h("div", { class: "pitch" }, h("h1", null, t("home.title")), h("p", { class: "muted" }, t("home.pitch"))),
    fan(["JC", "QD", "KH", "AS"]),
    picker,
    h(
      "div",
      { class: "ways" },
      button(t("home.race"), () => createRoom(scope, { game }), "gold", "create"),
      button(t("home.solo"), () => createRoom(scope, { game, mode: "solo" }), "", "solo"),
      h("a", { href: "/play?mode=open" }, t("home.challenge")),
      h("a", { href: "/play" }, t("home.custom")),
    ),
  );
}

/** @param {Scope} scope */
export async function mount(scope) {
  const resume = h("div", { class: "contents" });
  const rooms = h("div", { class: "contents" });
  const clubs = h("div", { class: "contents" });
  const join = panel(t("join.title"), codeForm(scope, t("join.go")), rooms);
  showPage("", hero(scope), resume, dailiesPanel(scope), h("div", { class: "columns" }, join, clubs));
  fetchTable();

  const [profile, listed] = await Promise.all([scope.ask("profile"), scope.ask("rooms")]);
  const unfinished = profile.unfinished.slice(0, LISTED).map(resumeEntry);
  fill(resume, unfinished.length > 0 && panel(t("resume"), entryList(unfinished)));
  fill(clubs, clubsPanel(profile.clubs));
  fill(
    rooms,
    listed.rooms.length
      ? entryList(listed.rooms.slice(0, LISTED).map(roomEntry))
      : h("p", { class: "muted" }, t("join.hint")),
  );
}
