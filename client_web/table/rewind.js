/** Going back many moves at once. Each step is an ordinary undo, so the cost is said first. */
import { h } from "../dom.js";
import { t } from "../text/text.js";
import { openDialog } from "../ui/dialog.js";
import { undosToLastDeal } from "./history.js";

/**
 * @param {import("./sync.js").View} view
 * @param {boolean} ranked
 * @param {(undos: number) => void} goBack
 */
export function showRewind({ history, undos, undos_left }, ranked, goBack) {
  // When the house rule is what limits the undos, the start may lie further back.
  const toStart = undos === undos_left ? 0 : undos;
  const ways = Object.entries({ deal: undosToLastDeal(history), start: toStart }).filter(
    ([, count]) => count > 0 && count <= undos,
  );
  if (!ways.length) return false;
  const choices = ways.map(([way, count]) => {
    const onclick = () => {
      dialog.close();
      goBack(count);
    };
    return h(
      "button",
      { type: "button", class: "button rewind-way", "data-action": `rewind-${way}`, onclick },
      t(`rewind.${way}`),
      h("small", null, t(ranked ? "rewind.cost" : "rewind.undos", { count })),
    );
  });
  const dialog = openDialog(t("control.rewind"), ranked && h("p", null, t("rewind.ranked")), choices);
  return true;
}
