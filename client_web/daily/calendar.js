import { h } from "../dom.js";
import { formatDay, formatMonth, shiftDate } from "../text/dates.js";
import { locale, t } from "../text/text.js";
import { showRefusal } from "../ui/controls.js";
import { redrawer } from "../ui/live.js";
import { stepper } from "../ui/tables.js";

/** @typedef {{date: string, total: number, you: import("../protocol.js").Row | null}} Day */

/** The day that starts a week where the player lives: 1 for Monday, to 7 for Sunday. */
function firstWeekday() {
  const place = /** @type {Intl.Locale & {getWeekInfo?(): {firstDay: number}}} */ (new Intl.Locale(locale()));
  return place.getWeekInfo?.().firstDay ?? 1;
}

/**
 * A month of dailies. A day that had one leads to its board, and shows how the player did.
 * @param {import("../scope.js").Scope} scope
 * @param {string} game
 * @param {string} chosen
 * @param {string} today
 */
export async function calendar(scope, game, chosen, today) {
  const element = h("div", { class: "calendar" });

  /**
   * @param {string} date
   * @param {Day | undefined} day
   */
  function cell(date, day) {
    const number = Number(date.slice(8));
    if (!day && date !== today) return h("span", null, number);
    const status = day?.you?.status;
    const label = [
      formatDay(date),
      status && t(`status.${status}`),
      t("players", { count: day?.total ?? 0 }),
    ];
    const href = `/daily/${game}${date === today ? "" : `/${date}`}`;
    return h(
      "a",
      {
        href,
        "data-status": status,
        "aria-label": label.filter(Boolean).join(", "),
        "aria-current": date === chosen ? "date" : null,
      },
      number,
    );
  }

  const draw = redrawer(element, (/** @type {{month: string, days: Day[]}} */ { month, days }) => {
    const first = `${month}-01`;
    const blanks = (new Date(first).getUTCDay() - firstWeekday() + 7) % 7;
    const dates = Array.from({ length: blanks + 31 }, (_, index) =>
      shiftDate(first, { days: index - blanks }),
    );
    const weekdays = dates
      .slice(0, 7)
      .map((date) => h("small", { "aria-hidden": true }, formatDay(date, { weekday: "short" })));
    const squares = dates.map((date) =>
      date.startsWith(month)
        ? cell(
            date,
            days.find((day) => day.date === date),
          )
        : date < first && h("span"),
    );
    const turn = (/** @type {number} */ months) => () =>
      showMonth(shiftDate(first, { months })).catch(showRefusal);
    return [
      stepper(h("h3", null, formatMonth(month)), turn(-1), !today.startsWith(month) && turn(1)),
      h("div", { class: "days" }, weekdays, squares),
    ];
  });

  /** @param {string} date Any day of the month. */
  async function showMonth(date) {
    const { month, days } = await scope.ask("calendar", { game, month: date.slice(0, 7) });
    draw({ month, days });
  }

  await showMonth(chosen);
  return element;
}
