import { locale } from "./text";

const IN_FULL: Intl.DateTimeFormatOptions = { day: "numeric", month: "long", year: "numeric" };

/** YYYY-MM-DD or YYYY-MM in words. It is a calendar day and no moment, so no time zone may shift it. */
export const formatDay = (date: string, parts = IN_FULL) =>
  new Date(date).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });

export function formatMonth(month: string) {
  const text = formatDay(month, { month: "long", year: "numeric" });
  return text[0].toUpperCase() + text.slice(1);
}

/** A moment, in the device's time zone. */
export const formatMoment = (at: number) =>
  new Date(at).toLocaleString(locale(), {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

export function shiftDate(date: string, { days = 0, months = 0 }) {
  const day = new Date(date);
  day.setUTCMonth(day.getUTCMonth() + months, day.getUTCDate() + days);
  return day.toISOString().slice(0, 10);
}
