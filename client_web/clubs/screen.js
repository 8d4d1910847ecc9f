import { h } from "../dom.js";
import { gameName } from "../games.js";
import { navigate } from "../navigation.js";
import { link } from "../net/link.js";
import { t } from "../text/text.js";
import { emblem } from "../ui/art.js";
import { button, linkButton, showRefusal } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialog.js";
import { redrawer } from "../ui/live.js";
import { ensureName } from "../ui/name.js";
import { shareBox } from "../ui/share.js";
import { panel, showPage } from "../ui/shell.js";
import { clubBoards } from "./boards.js";
import { membersPanel } from "./members.js";

/** @typedef {import("../protocol.js").Club} Club */

const REFRESH_MS = 10000;

/**
 * The screen at `/c/CODE`.
 * @param {import("../scope.js").Scope} scope
 * @param {string} code
 */
export async function mount(scope, code) {
  /** @type {Club} */
  const first = await scope.ask("club", { club: code });
  const banner = h("section", { class: "banner felt" });
  const boards = h("div", { class: "stack" });
  const people = h("div", { class: "contents" });
  let today = first.date;
  /** The day in view, if not today. @type {string | undefined} */
  let date;

  async function refresh() {
    const asked = date;
    const club = await scope.ask("club", { club: code, date });
    if (!asked) today = club.date;
    if (asked === date) draw(club);
  }

  /** @param {string} wanted */
  function showDay(wanted) {
    date = wanted < today ? wanted : undefined;
    refresh().catch(showRefusal);
  }

  async function join() {
    await link.request("join_club", { club: code });
    await refresh();
    if (await ensureName()) await refresh();
  }

  async function leave() {
    if (!(await confirmDialog(t("club.leave"), t("club.leave.means"), t("club.leave")))) return;
    await link.request("leave_club", { club: code });
    navigate("/me");
  }

  /** @param {{member: boolean, barred: boolean}} standing */
  function controls({ member, barred }) {
    if (barred) return h("p", null, t("club.barred"));
    if (!member) return button(t("club.join"), join, "gold", "join-club");
    return [
      linkButton(t("club.play"), `/daily/${first.game}`, "gold"),
      button(t("club.leave"), leave, "", "leave-club"),
    ];
  }

  const drawBanner = redrawer(banner, (/** @type {Parameters<typeof controls>[0]} */ standing) => [
    emblem(first.game),
    h(
      "div",
      null,
      h("p", { class: "muted" }, `${t("club")} · ${gameName(first.game)}`),
      h("h1", null, h("bdi", null, first.name)),
    ),
    h("div", { class: "actions go" }, controls(standing)),
  ]);
  const drawBoards = redrawer(boards, (/** @type {Club} */ club) => clubBoards(club, today, showDay));
  const drawPeople = redrawer(people, (/** @type {Club} */ club) => membersPanel(club, refresh));

  /** @param {Club & {id?: number, now?: number}} reply Its `id` and `now` change each time, and would force a redraw. */
  function draw({ id, now, ...club }) {
    drawBanner({ member: club.members.some(({ player }) => player === link.me.player), barred: club.barred });
    drawBoards(club);
    drawPeople(club);
  }

  draw(first);
  scope.poll(REFRESH_MS, refresh);
  const invite = panel(t("club.invite"), shareBox(`/c/${first.club}`, first.club));
  showPage(
    first.name,
    banner,
    h("div", { class: "columns" }, boards, h("div", { class: "stack" }, invite, people)),
  );
}
