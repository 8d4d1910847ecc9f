/** What each of the table's controls does. */
import { announce } from "../../lib/announce";
import { recall, remember } from "../../lib/storage";
import { load } from "../../net/load";
import { Refusal } from "../../net/refusal";
import { undosToLastDeal } from "../../table/history";
import type { Play } from "../../table/play";
import { describePile } from "../../table/words";
import { t } from "../../text/text";
import { confirm, openDialog } from "../Dialog";
import type { Action } from "./controls";

const DOUBLE_TAP_MS = 350;

export type Act = (action: Action, event: UIEvent) => Promise<void>;

export function isUsable({ source, seat, advice }: Play, action: Action): boolean {
  const { piles, undos, hints_left, history } = source.view();
  const canDeal = piles.stock?.down > 0 || !source.game.rules.refuseDeal(piles);
  const usable: Record<Action, boolean> = {
    shortcuts: true,
    resign: true,
    hint: hints_left !== 0,
    rewind: undos > 0,
    undo: undos > 0,
    redo: history.undone.length > 0,
    search: canDeal,
    deal: canDeal,
    "play-out": advice.easyWin() !== null,
  };
  return usable[action] && (seat.ready() || action === "shortcuts");
}

/** Going back many moves at once. Each step is an ordinary undo, so the cost is said first. */
async function rewind({ source, seat, autoplay }: Play, ranked: boolean) {
  const { history, moves, undos, undos_left } = source.view();
  // When the house rule is what limits the undos, the start may lie further back.
  const counts = { deal: undosToLastDeal(history), start: undos === undos_left ? 0 : undos };
  const ways = (["deal", "start"] as const).filter((way) => counts[way] > 0 && counts[way] <= undos);
  if (!ways.length) return seat.refuse(undos || undos_left === 0 ? "too_few_undos" : "nothing_to_undo");
  const count = await openDialog<number>(t("control.rewind"), (close) => (
    <>
      {ranked && <p>{t("rewind.ranked")}</p>}
      {ways.map((way) => (
        <button
          key={way}
          type="button"
          class="button rewind-way"
          data-action={`rewind-${way}`}
          onClick={() => close(counts[way])}
        >
          {t(`rewind.${way}`)}
          <small>{t(ranked ? "rewind.cost" : "rewind.undos", { count: counts[way] })}</small>
        </button>
      ))}
    </>
  ));
  // The game may have moved on in another tab, while the dialog was open.
  if (count && source.view().moves === moves)
    autoplay.rewind(count, () => announce(t("rewind.done", { count })));
}

/** @param ranked Whether extra moves cost the player anything. */
export function createActions(table: Play, ranked: boolean): Act {
  const { source, seat, autoplay, advice, notices, play } = table;
  let dealtAt = Number.NEGATIVE_INFINITY;

  const actions: Record<Action, (event: UIEvent) => unknown> = {
    deal(event) {
      // A card on every column is too much to pay for a double tap. Not every phone counts clicks.
      const tappedAgain =
        matchMedia("(pointer: coarse)").matches && event.timeStamp - dealtAt < DOUBLE_TAP_MS;
      if (!seat.piles().waste && (event.detail > 1 || (event.detail && tappedAgain))) return;
      if (play("deal")) dealtAt = event.timeStamp;
    },
    undo() {
      if (!play("undo") || !ranked || recall("knows.redo")) return;
      remember("knows.redo", true);
      notices.say("cost", t("notice.undo_costs"));
    },
    redo() {
      const move = source.view().history.undone.at(-1);
      if (move) play(move);
      else seat.refuse("nothing_to_redo");
    },
    rewind: () => rewind(table, ranked),
    search: () =>
      autoplay.search((found) => {
        if (found) announce(describePile(source.game, "waste", seat.piles().waste));
        else if (!advice.stuck()) notices.say("none-found", t("notice.none_found"));
      }),
    hint: advice.askForHint,
    async resign() {
      const sure = await confirm(t("resign.title"), t("resign.text"), t("control.resign"));
      if (sure && seat.ready()) await source.resign();
    },
    "play-out": () => autoplay.playOut(advice.easyWin() ?? []),
    async shortcuts() {
      const { Shortcuts } = await load(import("./Shortcuts"), "settings");
      await openDialog(t("keys.title"), () => <Shortcuts game={source.game} />);
    },
  };

  return async (action, event) => {
    if (!seat.ready() && action !== "shortcuts") return;
    // Any control stops a run of moves. Its own does nothing more, unless it was a double click.
    const stopped = autoplay.running();
    if (stopped === action && event.detail > 1) return;
    autoplay.stop();
    try {
      if (stopped !== action) await actions[action](event);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      table.refuse(error);
    }
  };
}
