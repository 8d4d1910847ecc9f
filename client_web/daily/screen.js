import { h } from "../dom.js";
import { redraw } from "../navigation.js";
import { link } from "../net/link.js";
import { challengeParts } from "../results/challenge.js";
import { formatTime, t } from "../text/text.js";
import { chosenGame, knownGame } from "../ui/game-picker.js";
import { gameTabs } from "../ui/game-tabs.js";
import { icon } from "../ui/icons.js";
import { clubEntry, entryList } from "../ui/lists.js";
import { panel, showPage } from "../ui/shell.js";
import { calendar } from "./calendar.js";

/**
 * The screen at `/daily[/GAME[/DATE]]`.
 * @param {import("../scope.js").Scope} scope
 * @param {string} [named]
 * @param {string} [date] Today if absent, and then the screen turns with the day.
 */
export async function mount(scope, named = chosenGame(), date) {
  const game = knownGame(named);
  const [room, today, profile] = await Promise.all([
    scope.ask("daily", { game, date }),
    scope.ask("today"),
    scope.ask("profile", { limit: 0 }),
  ]);
  const [{ banner, board }, days] = await Promise.all([
    challengeParts(scope, () => room),
    calendar(scope, game, room.date, today.date),
  ]);
  const countdown = h("span", { class: "muted", role: "timer" });
  const streak =
    today.streak > 0 && h("span", { class: "streak" }, icon("flame"), t("streak", { count: today.streak }));
  const clubs = profile.clubs.filter((/** @type {{game: string}} */ club) => club.game === game);

  showPage(
    t("mode.daily"),
    gameTabs(game, (other) => `/daily/${other}`),
    banner,
    h(
      "div",
      { class: "columns" },
      board,
      h(
        "div",
        { class: "stack" },
        panel(t("calendar"), days, h("p", { class: "spread today" }, countdown, streak)),
        clubs.length > 0 && panel(t("clubs"), entryList(clubs.map(clubEntry))),
      ),
    ),
  );
  scope.every(1000, () => {
    const left = today.next_at - link.now();
    countdown.textContent = t("today.next", { time: formatTime(left) });
    if (left < -1000) redraw();
  });
}
