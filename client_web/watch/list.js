import { h } from "../dom.js";
import { gameName } from "../games.js";
import { State } from "../room/states.js";
import { seriesList } from "../series/list.js";
import { runCountdowns } from "../series/words.js";
import { t } from "../text/text.js";
import { codeForm } from "../ui/code-form.js";
import { linkButton } from "../ui/controls.js";
import { entry, entryList } from "../ui/lists.js";
import { redrawer } from "../ui/live.js";
import { panel, showPage } from "../ui/shell.js";

/** @typedef {import("../protocol.js").Room} Room */

const REFRESH_MS = 4000;

/**
 * Leads to watching even a lobby, which then offers a seat.
 * @param {Room} room
 */
function watchEntry({ room, game, state, players = 0, host_name }) {
  const title = [h("bdi", null, host_name || t("nameless")), ` · ${gameName(game)}`];
  const stage = t(state === State.LOBBY ? "series.waiting" : "public.playing");
  return entry(`/r/${room}/watch`, game, title, `${stage} · ${t("players", { count: players })}`);
}

/** @param {{rooms: Room[], series?: import("../series/frames.js").Summary[]}} listed */
function lists({ rooms, series = [] }) {
  const single = rooms.filter((room) => !room.series);
  return [
    series.length > 0 && seriesList(series, { watch: true }),
    single.length > 0 && entryList(single.map(watchEntry)),
    !series.length && !single.length && h("p", { class: "muted" }, t("public.none")),
  ];
}

/**
 * The screen at `/watch`: tournaments, public series and rooms, and any other by its code.
 * @param {import("../scope.js").Scope} scope
 */
export async function mount(scope) {
  const list = h("div", { class: "contents" });
  const draw = redrawer(list, lists);
  const refresh = async () => draw(await scope.ask("rooms"));
  await refresh();
  scope.poll(REFRESH_MS, refresh);
  runCountdowns(scope);
  const hosting = h(
    "div",
    { class: "actions" },
    linkButton(t("public.host"), "/play?public"),
    linkButton(t("public.tournament"), "/play?mode=tournament"),
  );
  showPage(
    t("nav.watch"),
    h("h1", null, t("nav.watch")),
    h(
      "div",
      { class: "columns" },
      panel(t("public"), list, hosting),
      panel(
        t("public.byCode"),
        codeForm(scope, t("nav.watch"), { watch: true }),
        h("p", { class: "muted" }, t("public.screen")),
      ),
    ),
  );
}
