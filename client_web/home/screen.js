import { clubsPanel } from "../clubs/panel.js";
import { fill, h } from "../dom.js";
import { seriesPanels } from "../series/home.js";
import { t } from "../text/text.js";
import { codeForm } from "../ui/code-form.js";
import { entryList, resumeEntry, roomEntry } from "../ui/lists.js";
import { panel, showPage } from "../ui/shell.js";
import { dailiesPanel } from "./dailies.js";
import { hero } from "./hero.js";
import { recoveryOffer, settledMatches } from "./news.js";

const LISTED = 3;

/**
 * The screen at `/`. It is drawn at once, and what is the player's own fills in below the main buttons.
 * @param {import("../scope.js").Scope} scope
 */
export async function mount(scope) {
  const [own, others] = [h("div", { class: "contents" }), h("div", { class: "contents" })];
  const join = h(
    "section",
    { class: "panel join" },
    h("h2", null, t("join.title")),
    codeForm(scope, t("join.go")),
  );
  showPage("", hero(scope), join, own, dailiesPanel(scope), others);

  const [profile, listed, settled] = await Promise.all([
    scope.ask("profile", { limit: 0 }),
    scope.ask("rooms"),
    settledMatches(scope),
  ]);
  const unfinished = profile.unfinished.slice(0, LISTED).map(resumeEntry);
  fill(
    own,
    settled,
    unfinished.length > 0 && panel(t("resume"), entryList(unfinished)),
    seriesPanels(scope, { profile, listed }),
  );
  const rooms = listed.rooms.slice(0, LISTED).map(roomEntry);
  const panels = [
    recoveryOffer(profile),
    rooms.length > 0 && panel(t("rooms.public"), entryList(rooms)),
    clubsPanel(profile.clubs),
  ];
  fill(others, h("div", { class: "side-by-side" }, panels));
}
