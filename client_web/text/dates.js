import { locale } from "./text.js";

/**
 * A daily's date in words. It is a calendar day and no moment, so no time zone may shift it.
 * @param {string} date YYYY-MM-DD, or YYYY-MM
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function formatDay(date, parts = { day: "numeric", month: "long", year: "numeric" }) {
  return new Date(date).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });
}

/** @param {string} month YYYY-MM */
export function formatMonth(month) {
  const text = formatDay(month, { month: "long", year: "numeric" });
  return text[0].toUpperCase() + text.slice(1);
}

/** @param {number} at A moment, shown in the device's time zone. */
export function formatMoment(at) {
  return new Date(at).toLocaleString(locale(), {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}

/**
 * @param {string} date YYYY-MM-DD
 * @param {{days?: number, months?: number}} by
 */
export function shiftDate(date, { days = 0, months = 0 }) {
  const day = new Date(date);
  day.setUTCMonth(day.getUTCMonth() + months, day.getUTCDate() + days);
  return day.toISOString().slice(0, 10);
}
