import type { Season } from "../../generated/protocol";
import { formatMonth, shiftDate } from "../../text/dates";
import { locale } from "../../text/text";

/** A calendar month by its name, and any other season by its dates. */
export function seasonName({ start, end }: Season) {
  if (start.endsWith("-01") && end === shiftDate(start, { months: 1, days: -1 }))
    return formatMonth(start.slice(0, 7));
  const format = new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeZone: "UTC" });
  return format.formatRange(new Date(start), new Date(end));
}
