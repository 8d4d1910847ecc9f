import { h } from "../dom.js";
import { t } from "../text/text.js";
import { durationText } from "../ui/badges.js";
import { formatOf } from "./formats.js";

/**
 * How a race is won, in a sentence or two.
 * @param {import("./formats.js").Rules} rules
 */
export function formatText(rules) {
  const { time_limit_s, last_call_s } = rules;
  const aim = t(`format.${formatOf(rules)}.means`, { time: durationText(time_limit_s ?? 0) });
  return last_call_s ? `${aim} ${t("format.lastCall", { time: durationText(last_call_s) })}` : aim;
}

/**
 * The format by name, and what it means.
 * @param {import("./formats.js").Rules} rules
 */
export const formatLine = (rules) =>
  h("p", null, h("b", null, t(`format.${formatOf(rules)}`)), `. ${formatText(rules)}`);
