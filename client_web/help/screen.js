import { h } from "../dom.js";
import { GAMES, gameName } from "../games.js";
import { mountLearn } from "../learn/learn.js";
import { load } from "../loader.js";
import { loadTable } from "../table/load.js";
import { t } from "../text/text.js";
import { gameTabs } from "../ui/game-tabs.js";
import { showPage } from "../ui/shell.js";

/**
 * The screen at `/learn[/GAME]`.
 * @param {import("../scope.js").Scope} scope
 * @param {string} [wanted]
 */
export async function mount(scope, wanted) {
  const id = GAMES.find((name) => name === wanted) ?? GAMES[0];
  const game = await scope.wait(load(loadTable(id), "learn"));
  const lesson = h("div");
  const tabs = gameTabs(id, (other) => `/learn/${other}`);
  showPage(`${t("nav.learn")}: ${gameName(id)}`, h("h1", null, t("nav.learn")), tabs, lesson);
  const mounted = mountLearn(lesson, { game });
  scope.onEnd(() => mounted.destroy());
}
