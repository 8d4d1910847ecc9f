import { fill, h } from "../dom.js";
import { createEmitter } from "../emitter.js";
import { formatTime, locale, t } from "../text/text.js";
import { icon, iconButton } from "../ui/icons.js";

/** @typedef {import("../protocol.js").Step} Step */

const SPEEDS = [0.5, 1, 2, 4, 8];
/** A replay keeps the player's rhythm, but not their long thinks, nor a blur. */
const SHORTEST_GAP_MS = 200;
const LONGEST_GAP_MS = 1500;

/**
 * Play, pause, step, scrub and speed, over a list of positions. It emits "position" when it shows one.
 * @param {import("../scope.js").Scope} scope
 * @param {(position: Step, animate: boolean) => void} show
 */
export function createPlayer(scope, show) {
  /** @type {Step[]} */
  let positions = [];
  const events = createEmitter();
  let at = 0;
  let timer = 0;
  const toggle = h("button", { class: "button gold", "data-action": "play", onclick: togglePlaying });
  const slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": t("replay.position"),
    oninput: () => stopAt(slider.valueAsNumber),
  });
  const speeds = SPEEDS.map((value) =>
    h("option", { value, selected: value === 1 }, `${value.toLocaleString(locale())}×`),
  );
  const speed = h("select", { "aria-label": t("replay.speed") }, speeds);
  const clock = h("small");
  const marks = h("div", { class: "marks", "aria-hidden": true });
  const element = h(
    "div",
    { class: "transport" },
    iconButton("back", t("replay.back"), () => stopAt(at - 1)),
    toggle,
    iconButton("next", t("replay.forward"), () => stopAt(at + 1)),
    h("div", { class: "timeline" }, marks, slider),
    clock,
    speed,
  );

  /** @param {number} wanted */
  function go(wanted) {
    const last = positions.length - 1;
    const index = Math.max(0, Math.min(last, wanted));
    const animate = Math.abs(index - at) === 1;
    at = index;
    show(positions[at], animate);
    const [{ moves, time_ms }, total] = [positions[at], positions[last].moves];
    slider.max = String(last);
    slider.value = String(at);
    slider.ariaValueText = t("replay.move", { at: moves, total });
    clock.textContent = `${moves} / ${total} · ${formatTime(time_ms)}`;
    events.emit("position");
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearTimeout(timer);
    const next = playing && positions[at + 1];
    const gap = next
      ? Math.max(SHORTEST_GAP_MS, Math.min(LONGEST_GAP_MS, next.time_ms - positions[at].time_ms))
      : 0;
    timer = next ? setTimeout(advance, gap / Number(speed.value)) : 0;
    const label = t(timer ? "replay.pause" : "replay.play");
    if (toggle.ariaLabel !== label) fill(toggle, icon(timer ? "pause" : "play"));
    toggle.ariaLabel = label;
  }

  function advance() {
    go(at + 1);
    setPlaying(true);
  }

  function togglePlaying() {
    if (!timer && at === positions.length - 1) go(0);
    setPlaying(!timer);
  }

  /** @param {number} index */
  function stopAt(index) {
    go(index);
    setPlaying(false);
  }

  scope.on(document, "keydown", (/** @type {KeyboardEvent} */ event) => {
    const target = /** @type {Element} */ (event.target);
    if (target.closest("input, select, dialog") || event.altKey || event.metaKey || event.ctrlKey) return;
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: positions.length }[event.key];
    if (to !== undefined) stopAt(to);
    else if (event.key === " " && !target.closest("button")) togglePlaying();
  });
  scope.onEnd(() => clearTimeout(timer));

  return {
    element,
    /** A strip over the slider, as long as its travel. */
    marks,
    on: events.on,
    stopAt,
    playing: () => timer !== 0,
    pause: () => setPlaying(false),
    position: () => positions[at],
    /**
     * @param {Step[]} game
     * @param {{from?: number, playing: boolean}} how
     */
    load(game, { from = 0, playing }) {
      positions = game;
      go(from);
      setPlaying(playing);
    },
  };
}
