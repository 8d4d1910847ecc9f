import { h } from "../dom.js";
import { t } from "../text/text.js";
import { codeForm } from "../ui/code-form.js";
import { linkButton } from "../ui/controls.js";
import { entryList, roomEntry } from "../ui/lists.js";
import { redrawer } from "../ui/live.js";
import { panel, showPage } from "../ui/shell.js";

const REFRESH_MS = 4000;

/**
 * The screen at `/watch`: public rooms, and any other by its code.
 * @param {import("../scope.js").Scope} scope
 */
export async function mount(scope) {
  const list = h("div", { class: "contents" });
  const draw = redrawer(list, (/** @type {import("../protocol.js").Room[]} */ rooms) =>
    rooms.length ? entryList(rooms.map(roomEntry)) : h("p", { class: "muted" }, t("public.none")),
  );
  const refresh = async () => draw((await scope.ask("rooms")).rooms);
  await refresh();
  scope.poll(REFRESH_MS, refresh);
  showPage(
    t("nav.watch"),
    h("h1", null, t("nav.watch")),
    h(
      "div",
      { class: "columns" },
      panel(t("public"), list, linkButton(t("public.host"), "/play")),
      panel(
        t("public.byCode"),
        codeForm(scope, t("nav.watch"), "/watch"),
        h("p", { class: "muted" }, t("public.screen")),
      ),
    ),
  );
}
