import { h } from "../dom.js";
import { link } from "../net/link.js";
import { formatMoment } from "../text/dates.js";
import { t } from "../text/text.js";
import { nameTag, nameText } from "../ui/people.js";
import { climb, present } from "./frames.js";

/** @typedef {import("./frames.js").Series} Series */
/** @typedef {import("./frames.js").Member} Member */

/**
 * @param {Series} series
 * @param {Member} member
 */
function notes(series, { player, online, bot, play, left, level, firsts }) {
  const absence = left ? t("member.left") : !play ? t("member.out") : !online && !bot && t("away");
  return [
    player === series.host && t("lobby.host"),
    level && t(`bot.${level}`),
    firsts > 0 && t("member.firsts", { count: firsts }),
    absence,
  ].filter(Boolean);
}

/** @param {Member} member */
function movement(member) {
  const places = climb(member);
  if (!places) return null;
  const way = places > 0 ? "up" : "down";
  const count = Math.abs(places);
  return h(
    "small",
    { class: way, role: "img", "aria-label": t(`member.${way}`, { count }) },
    `${places > 0 ? "▲" : "▼"}${count}`,
  );
}

/**
 * The members, best first. Once a round has counted, each has a place, a total, and the last round's gain.
 * @param {Series} series
 * @param {{members?: Member[], control?: (member: Member) => import("../dom.js").Child}} [options]
 */
export function totalsList(series, { members = series.table, control } = {}) {
  const scored = series.rooms.length > 0;
  const lines = members.map((member) => {
    const { player, rank, points, last_points } = member;
    const details = notes(series, member).join(" · ");
    return h(
      "li",
      { "data-player": player, class: player === link.me.player && "mine" },
      scored &&
        h(
          "span",
          { class: "standing" },
          h("b", { "data-place": points > 0 && rank }, points > 0 ? rank : "–"),
          movement(member),
        ),
      h("span", { class: "member" }, nameTag(member, series.table), details && h("small", null, details)),
      scored &&
        Boolean(last_points) &&
        h("small", { class: "gain", title: t("member.gain") }, `+${last_points}`),
      scored &&
        h(
          "b",
          { class: "points" },
          h("span", { "data-points": points }, points),
          h("span", { class: "sr-only" }, t("member.points", { count: points })),
        ),
      control?.(member),
    );
  });
  return h("ol", { class: "totals" }, lines);
}

/**
 * The names of those who are here to play.
 * @param {Series} series
 * @param {number} most
 */
export function crowdList(series, most) {
  const here = present(series);
  if (!here.length) return h("p", { class: "muted" }, t("here.nobody"));
  const names = here.slice(0, most).map((member) => h("li", null, nameTag(member, here)));
  return h("ul", { class: "crowd" }, names, here.length > most && h("li", null, `+${here.length - most}`));
}

/** @param {{points: number}} member */
export const pointsText = ({ points }) => `${points} ${t("member.points", { count: points })}`;

/** @param {Member[]} members */
export const namesText = (members) =>
  new Intl.ListFormat(document.documentElement.lang).format(
    members.map((member) => nameText(member, members)),
  );

/**
 * "Ann is the champion", or who shares the title.
 * @param {Member[]} scorers
 */
export function championText(scorers) {
  const best = scorers.filter((member) => member.rank === 1);
  if (!best.length) return t("series.finished");
  return t(best.length > 1 ? "champion.shared" : "champion", { name: namesText(best) });
}

/** @param {Series["champions"]} champions */
export function championsList(champions) {
  const lines = champions.map(({ finished_at, players }) =>
    h(
      "li",
      null,
      h("b", null, `🏆 ${namesText(players)}`),
      h("small", { class: "muted" }, formatMoment(finished_at)),
    ),
  );
  return h("ul", { class: "champions" }, lines);
}

/** The champions before this evening's. @param {Series} series */
export const earlierChampions = ({ state, champions, table }) =>
  champions
    .slice(state === "finished" && table.some(({ points }) => points > 0) ? 1 : 0)
    .filter(({ players }) => players.some(({ points }) => points > 0));
