import { h } from "../dom.js";
import { gameName } from "../games.js";
import { navigate } from "../navigation.js";
import { link } from "../net/link.js";
import { rankTable } from "../results/rank-table.js";
import { formatDay, formatMonth, shiftDate } from "../text/dates.js";
import { t } from "../text/text.js";
import { emblem } from "../ui/art.js";
import { action, button, linkButton, showRefusal } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialog.js";
import { iconButton } from "../ui/icons.js";
import { redrawer } from "../ui/live.js";
import { nameTag, nameText } from "../ui/people.js";
import { shareBox } from "../ui/share.js";
import { panel, showPage } from "../ui/shell.js";
import { cells, dataTable, stepper, unseen } from "../ui/tables.js";

/**
 * @typedef {import("../ui/people.js").Person} Person
 * @typedef {{
 *   club: string, name: string, game: string, owner: string, members: Person[], date: string,
 *   board: import("../protocol.js").Row[], table: (Person & {rank: number, points: number, played: number, wins: number})[],
 * }} Club
 */

const REFRESH_MS = 5000;

/** @param {Club} club */
function monthTable({ table, members, date }) {
  const rows = table.map((row) =>
    h(
      "tr",
      { "data-player": row.player, class: row.player === link.me.player && "mine" },
      h("td", { class: "rank" }, h("b", { "data-medal": row.points ? row.rank : null }, row.rank)),
      h("th", { scope: "row" }, nameTag(row, members)),
      cells([row.played, row.wins, h("b", null, row.points)]),
    ),
  );
  const headings = [
    unseen(t("column.rank")),
    t("column.player"),
    t("column.days"),
    t("column.wins"),
    t("column.points"),
  ];
  return panel(
    formatMonth(date.slice(0, 7)),
    rows.length > 0 && dataTable(headings, rows),
    h("p", { class: "muted" }, t("club.points")),
  );
}

/**
 * @param {Club} club
 * @param {(member: Person) => Promise<void>} remove
 */
function memberList({ members, owner }, remove) {
  const lines = members.map((member) =>
    h(
      "li",
      { "data-player": member.player },
      nameTag(member, members),
      member.player === owner
        ? h("small", { class: "tag" }, t("club.owner"))
        : owner === link.me.player &&
            iconButton(
              "close",
              t("club.remove", { name: nameText(member, members) }),
              action(() => remove(member)),
            ),
    ),
  );
  return panel(t("club.members", { count: members.length }), h("ul", { class: "seats" }, lines));
}

/**
 * The screen at `/c/CODE`.
 * @param {import("../scope.js").Scope} scope
 * @param {string} code
 */
export async function mount(scope, code) {
  /** @type {Club} */
  const first = await scope.ask("club", { club: code });
  const [banner, boards, people] = [
    h("section", { class: "banner felt" }),
    h("div", { class: "stack" }),
    h("div", { class: "contents" }),
  ];
  let today = first.date;
  /** The day in view, if not today. @type {string | undefined} */
  let date;

  async function refresh() {
    const asked = date;
    const club = await scope.ask("club", { club: code, date });
    if (!asked) today = club.date;
    if (asked === date) draw(club);
  }

  async function join() {
    await link.request("join_club", { club: code });
    await refresh();
  }

  async function leave() {
    if (!(await confirmDialog(t("club.leave"), t("club.leave.means"), t("club.leave")))) return;
    await link.request("leave_club", { club: code });
    navigate("/me");
  }

  /** @param {Person} member */
  async function remove(member) {
    if (
      !(await confirmDialog(
        t("club.remove", { name: nameText(member) }),
        t("club.remove.means"),
        t("remove"),
      ))
    )
      return;
    await link.request("leave_club", { club: code, player: member.player });
    await refresh();
  }

  const drawBanner = redrawer(banner, (/** @type {boolean} */ member) => [
    emblem(first.game),
    h(
      "div",
      null,
      h("p", { class: "muted" }, `${t("club")} · ${gameName(first.game)}`),
      h("h1", null, h("bdi", null, first.name)),
    ),
    h(
      "div",
      { class: "actions go" },
      member
        ? [
            linkButton(t("club.play"), `/daily/${first.game}`, "gold"),
            button(t("club.leave"), leave, "", "leave-club"),
          ]
        : button(t("club.join"), join, "gold", "join-club"),
    ),
  ]);
  const drawBoards = redrawer(boards, (/** @type {Club} */ club) => {
    const turn = (/** @type {number} */ days) => () => {
      const wanted = shiftDate(club.date, { days });
      date = wanted < today ? wanted : undefined;
      refresh().catch(showRefusal);
    };
    const board = club.board.length ? rankTable(club.board) : h("p", { class: "muted" }, t("board.empty"));
    const days = stepper(h("h3", null, formatDay(club.date)), turn(-1), club.date < today && turn(1));
    return [panel(t("mode.daily"), days, board), monthTable(club)];
  });
  const drawPeople = redrawer(people, (/** @type {Club} */ club) => memberList(club, remove));

  /** @param {Club} club */
  function draw({ name, game, owner, members, date, board, table }) {
    const club = { club: code, name, game, owner, members, date, board, table };
    drawBanner(members.some((member) => member.player === link.me.player));
    drawBoards(club);
    drawPeople(club);
  }

  draw(first);
  scope.poll(REFRESH_MS, refresh);
  const side = h("div", { class: "stack" }, panel(t("club.invite"), shareBox(`/c/${first.club}`)), people);
  showPage(first.name, banner, h("div", { class: "columns" }, boards, side));
}
