import { h, loadStyle } from "../dom.js";
import { GAMES, gameName } from "../games.js";
import { mountLearn } from "../learn/learn.js";
import { load } from "../loader.js";
import { t } from "../text/text.js";
import { gameTabs } from "../ui/game-tabs.js";
import { showPage } from "../ui/shell.js";

/**
 * The screen at `/learn[/GAME]`.
 * @param {import("../scope.js").Scope} scope
 * @param {string} [wanted]
 */
export async function mount(scope, wanted) {
  const game = GAMES.find((name) => name === wanted) ?? GAMES[0];
  await scope.wait(load(loadStyle("cards"), "table", "learn"));
  const lesson = h("div");
  const tabs = gameTabs(game, (other) => `/learn/${other}`);
  showPage(`${t("nav.learn")}: ${gameName(game)}`, h("h1", null, t("nav.learn")), tabs, lesson);
  const mounted = await mountLearn(lesson, { game });
  scope.onEnd(() => mounted.destroy());
}
