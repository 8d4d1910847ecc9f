import { fill, h, setText } from "../dom.js";
import { link } from "../net/link.js";
import { timeDigits } from "../ranking.js";
import { isOver, Status } from "../room/states.js";
import { formatTime, t } from "../text/text.js";
import { hue, nameTag, nameText } from "../ui/people.js";

/** @typedef {import("../protocol.js").Row & {ghost?: boolean}} Row */

const GLIDE_MS = 300;
const CHEER_MS = 2500;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} player */
function createLane(player) {
  const place = h("b", { class: "place" });
  const who = h("span", { class: "contents" });
  const state = h("b", { "data-lane": "state" });
  const score = h("span", { "data-lane": "score" });
  const moves = h("span", { "data-lane": "moves" });
  const bar = h("i");
  const element = h(
    "li",
    { "data-player": player, style: { "--hue": hue(player) }, class: player === link.me.player && "mine" },
    place,
    who,
    state,
    h("span", { class: "track" }, bar),
    h("small", null, score, moves),
  );
  let name = "";

  /**
   * @param {Row} row
   * @param {Row[]} rows
   * @param {number} digits
   */
  function update(row, rows, digits) {
    if (name !== nameText(row, rows)) fill(who, nameTag(row, rows));
    name = nameText(row, rows);
    const away = row.status === Status.PLAYING && !row.online && !row.ghost && !row.bot;
    const note = away
      ? t("away")
      : isOver(row.status) && row.status !== Status.WON && t(`status.${row.status}`);
    element.dataset.status = row.status;
    element.classList.toggle("ghost", Boolean(row.ghost));
    setText(place, row.rank ?? "");
    setText(state, row.status === Status.WON ? formatTime(row.time_ms, digits) : `${row.progress}%`);
    setText(score, t("lane.score", { count: row.score }));
    setText(moves, note || t("lane.moves", { count: row.moves }));
    bar.style.translate = `${row.progress - 100}%`;
  }

  return { element, update };
}

/**
 * The leaders who fit, and always the player's own lane.
 * @param {Row[]} rows
 * @param {number} room
 */
function fitting(rows, room) {
  const leaders = rows.slice(0, room);
  const mine = rows.find((row) => row.player === link.me.player);
  return mine && !leaders.includes(mine) ? [...leaders.slice(0, -1), mine] : leaders;
}

/**
 * A lane for each player, in order. How many fit is up to the style sheet's `--lanes`.
 * @param {import("../scope.js").Scope} scope
 * @param {HTMLElement} rail
 * @param {() => void} showAll
 */
export function createLanes(scope, rail, showAll) {
  const list = h("ol", { class: "lanes", "aria-label": t("standings") });
  const more = h("button", { class: "button quiet small others", hidden: true, onclick: showAll });
  rail.append(list, more);
  /** @type {Map<string, ReturnType<typeof createLane>>} */
  let lanes = new Map();
  /** @type {Row[]} */
  let latest = [];
  let room = 0;

  /** @param {Row[]} rows Ranked. */
  function show(rows) {
    latest = rows;
    const shown = fitting(rows, room);
    const digits = timeDigits(shown.filter((row) => row.status === Status.WON));
    const before = [...lanes.keys()].join();
    lanes = new Map(shown.map(({ player }) => [player, lanes.get(player) ?? createLane(player)]));
    for (const row of shown) lanes.get(row.player)?.update(row, rows, digits);
    if (before !== [...lanes.keys()].join()) reorder([...lanes.values()].map((lane) => lane.element));
    more.hidden = shown.length === rows.length;
    setText(more, t("lane.more", { count: rows.length - shown.length }));
  }

  /** @param {HTMLElement[]} elements */
  function reorder(elements) {
    const from = elements.map((element) => element.isConnected && element.getBoundingClientRect());
    fill(list, elements);
    if (calm.matches) return;
    elements.forEach((element, index) => {
      const [start, end] = [from[index], element.getBoundingClientRect()];
      if (!start) return;
      const translate = [`${start.x - end.x}px ${start.y - end.y}px`, "0 0"];
      element.animate({ translate }, { duration: GLIDE_MS, easing: "ease-out" });
    });
  }

  function measure() {
    room = Number(getComputedStyle(rail).getPropertyValue("--lanes"));
    show(latest);
  }

  /**
   * Floats a reaction over a player's lane.
   * @param {string} player
   * @param {string} emoji
   */
  function cheer(player, emoji) {
    const bubble = h("span", { class: "cheer", "aria-hidden": true }, emoji);
    lanes.get(player)?.element.append(bubble);
    setTimeout(() => bubble.remove(), CHEER_MS);
  }

  scope.on(window, "resize", measure);
  measure();
  return { show, cheer };
}
