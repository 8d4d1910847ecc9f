/** A series' settings and its next step, in words. */
import { h } from "../dom.js";
import { gameName } from "../games.js";
import { t } from "../text/text.js";
import { durationText, houseRules } from "../ui/badges.js";
import { isFinished, isRunning, roundInHand } from "./frames.js";
import { countdown, roundText } from "./words.js";

/** @typedef {import("./frames.js").Series} Series */

/** "Round 2 of 5 · FreeCell". @param {Series} series */
export const roundAndGame = (series) => `${roundText(series)} · ${gameName(series.game)}`;

/**
 * The house rules that differ from the usual.
 * @param {Series} series
 */
export function ruleChips({ max_undos, max_hints, handicap_s, seed }) {
  const rules = [
    // The format's own sentence tells of the last call.
    ...houseRules({ max_undos, max_hints, last_call_s: null }),
    handicap_s > 0 && t("rule.handicap", { time: durationText(handicap_s) }),
    seed && t("seed.known"),
  ].filter(Boolean);
  const chips = rules.map((rule) => h("span", { class: "chip" }, rule));
  return chips.length > 0 && h("div", { class: "actions" }, chips);
}

/**
 * What happens next, for someone who cannot start a round themselves.
 * @param {Series} series
 */
export function nextStep(series) {
  const at = series.next_at;
  if (isRunning(series)) return t("series.running", { round: roundText(series) });
  if (at) return [`${roundText(series)} · `, countdown(at)];
  const name = series.table.find(({ player }) => player === series.deputy)?.name ?? series.host_name;
  const params = { name: name || t("nameless"), round: roundInHand(series) };
  return t(isFinished(series) ? "next.again" : "next.waitFor", params);
}
