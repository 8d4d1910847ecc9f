import { fill, h, setText } from "../dom.js";
import { link } from "../net/link.js";
import { timeDigits } from "../ranking.js";
import { Status } from "../room/states.js";
import { formatTime, t } from "../text/text.js";
import { hue } from "../ui/colours.js";
import { nameTag, nameText } from "../ui/people.js";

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
    { "data-player": player, class: player === link.me.player && "mine" },
    place,
    who,
    state,
    h("span", { class: "track" }, bar),
    h("small", null, score, moves),
  );
  let drawn = "";

  /**
   * @param {Row} row
   * @param {Row[]} rows
   * @param {number} digits
   */
  function update(row, rows, digits) {
    const look = `${nameText(row, rows)} ${hue(player)}`;
    if (look !== drawn) {
      drawn = look;
      fill(who, nameTag(row, rows));
      element.style.setProperty("--hue", String(hue(player)));
    }
    const away = row.status === Status.PLAYING && !row.online && !row.ghost && !row.bot;
    const note = away
      ? t("away")
      : row.status !== Status.PLAYING && row.status !== Status.WON && t(`status.${row.status}`);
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
 * The rows that get a lane: the player with the rivals just ahead and behind, and as many leaders as fit.
 * @param {Row[]} rows
 * @param {number} capacity
 */
function fitting(rows, capacity) {
  const own = rows.findIndex((row) => row.player === link.me.player);
  if (own + 1 < capacity) return rows.slice(0, capacity);
  const near = rows.slice(own - 1, own + 2);
  return [...rows.slice(0, Math.max(0, capacity - near.length)), ...near];
}

/**
 * A lane for each player, in order. How many fit is up to the style sheet's `--lanes`.
 * @param {import("../scope.js").Scope} scope
 * @param {HTMLElement} rail
 * @param {() => void} [showAll]
 */
export function createLanes(scope, rail, showAll) {
  const list = h("ol", { class: "lanes", "aria-label": t("standings") });
  const more = h("button", { class: "button quiet small others", hidden: true, onclick: showAll });
  rail.append(list, more);
  /** @type {Map<string, ReturnType<typeof createLane>>} */
  let lanes = new Map();
  /** @type {Row[]} */
  let latest = [];
  let latestTotal = 0;
  let capacity = 0;

  /**
   * @param {Row[]} rows Ranked.
   * @param {number} [total] How many play, if more than these.
   */
  function show(rows, total = rows.length) {
    latestTotal = total;
    latest = rows;
    const shown = fitting(rows, capacity);
    const digits = timeDigits(shown.filter((row) => row.status === Status.WON));
    const before = [...lanes.keys()].join();
    lanes = new Map(shown.map(({ player }) => [player, lanes.get(player) ?? createLane(player)]));
    for (const row of shown) lanes.get(row.player)?.update(row, rows, digits);
    if (before !== [...lanes.keys()].join()) reorder([...lanes.values()].map((lane) => lane.element));
    more.hidden = shown.length >= total;
    setText(more, t("lane.more", { count: total - shown.length }));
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
    capacity = Number(getComputedStyle(rail).getPropertyValue("--lanes"));
    show(latest, latestTotal);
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
