import { fill, h } from "../dom.js";
import { familyName, GAMES, variantName } from "../games.js";
import { link } from "../net/link.js";
import { Status } from "../room/states.js";
import { formatTime, t } from "../text/text.js";
import { emblem } from "../ui/art.js";
import { showRefusal } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { panel } from "../ui/shell.js";

/** @typedef {{game: string, total: number, you: import("../protocol.js").Row | null, last_played?: string | null}} Daily */

/** @param {Daily} daily */
function tile({ game, total, you }) {
  const started = you && you.status !== Status.WAITING ? you : null;
  const result =
    started?.status === Status.WON ? t("today.won", { score: started.score }) : `${started?.progress}%`;
  const verdict = started?.status === Status.PLAYING ? t("resume") : result;
  const company = total > 0 && t("players", { count: total });
  return h(
    "a",
    { href: `/daily/${game}`, "data-status": started?.status },
    emblem(game),
    h("b", null, familyName(game)),
    h("small", null, variantName(game)),
    h("strong", null, started ? verdict : t("play")),
    h("small", { class: "company" }, started?.rank ? t("rank.of", { rank: started.rank, total }) : company),
  );
}

/**
 * The dailies that this player has played most lately come first, and the rest in the picker's order.
 * @param {Daily} first
 * @param {Daily} second
 */
const byHabit = (first, second) =>
  (second.last_played ?? "").localeCompare(first.last_played ?? "") ||
  GAMES.indexOf(first.game) - GAMES.indexOf(second.game);

/**
 * Today's deals, the streak, and the time to the next ones.
 * @param {import("../scope.js").Scope} scope
 */
export function dailiesPanel(scope) {
  const untouched = GAMES.map((game) => tile({ game, total: 0, you: null }));
  const tiles = h("div", { class: "games dailies" }, untouched);
  const streak = h("span", { class: "streak" });
  const countdown = h("span", { class: "muted", role: "timer" });
  let nextAt = 0;

  async function refresh() {
    /** @type {{next_at: number, streak: number, dailies: Daily[]}} */
    const today = await scope.ask("today");
    nextAt = today.next_at;
    fill(tiles, today.dailies.sort(byHabit).map(tile));
    fill(streak, today.streak > 0 && [icon("flame"), t("streak", { count: today.streak })]);
    tick();
  }

  function tick() {
    if (!nextAt) return;
    const left = nextAt - link.now();
    countdown.textContent = t("today.next", { time: formatTime(left) });
    if (left > 0) return;
    nextAt = 0;
    scope.sleep(1000).then(refresh).catch(showRefusal);
  }

  scope.every(1000, tick);
  refresh().catch(showRefusal);
  return panel(t("today.title"), tiles, h("p", { class: "spread today" }, countdown, streak));
}
