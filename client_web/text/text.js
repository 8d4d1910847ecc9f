import { GAMES } from "../games.js";
import { prefs } from "../prefs.js";

/**
 * A catalogue, `text/LANGUAGE/PART.js`, exports one object by default. An entry is a string with
 * `{name}` slots, or its plural forms (`{one, few, many, other}`), chosen by the `count` parameter.
 * @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Catalogue
 *
 * A part is a name, or a function that imports a catalogue kept elsewhere, such as a game's.
 * @typedef {string | ((language: string) => Promise<{default: Catalogue}>)} Part
 */

const LANGUAGES = ["en", "uk", "ru"];

/** @type {Catalogue} */
const entries = {};
/** @type {Set<Part>} */
const parts = new Set();
let current = "";
/** @type {Intl.PluralRules} */
let plurals;

/** The language with the browser's region, if it names one, for dates and numbers. */
export const locale = () => navigator.languages.find((tag) => tag.split("-")[0] === current) ?? current;

/** @param {string} preference A language, or "auto" for the browser's. */
function languageFor(preference) {
  const wanted = [preference, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.find((code) => LANGUAGES.includes(code)) ?? "en";
}

/** @param {string} language */
function use(language) {
  current = language;
  plurals = new Intl.PluralRules(language);
  document.documentElement.lang = language;
}

/**
 * @param {Part} part
 * @param {string} language
 * @returns {Promise<{default: Catalogue}>}
 */
const importPart = (part, language) =>
  typeof part === "string" ? import(`./${language}/${part}.js`) : part(language);

/**
 * Loads one part of the catalogue. It is kept loaded when the language changes.
 * @param {Part} part
 */
export async function loadText(part) {
  parts.add(part);
  const asked = current;
  const { default: catalogue } = await importPart(part, asked);
  if (asked === current) Object.assign(entries, catalogue);
}

/**
 * Changes the language once all its text has arrived, so that a failure changes nothing.
 * @param {string} preference
 */
export async function setLanguage(preference) {
  const language = languageFor(preference);
  await Promise.all([...parts].map((part) => importPart(part, language)));
  use(language);
  await Promise.all([...parts].map(loadText));
  prefs.set("language", preference);
}

/** @param {string} key */
export const hasText = (key) => key in entries;

/**
 * @param {string} key
 * @param {Record<string, string | number>} [params]
 * @returns {string}
 */
export function t(key, params = {}) {
  const entry = entries[key];
  if (entry === undefined) {
    console.error(`No text for "${key}"`);
    return key;
  }
  const text =
    typeof entry === "string" ? entry : (entry[plurals.select(Number(params.count))] ?? entry.other);
  return (text ?? key).replace(/\{(\w+)\}/g, (slot, name) => String(params[name] ?? slot));
}

/**
 * Why a request was refused, in the player's language where we know the reason.
 * @param {{code?: string, reason?: string, message: string}} refusal
 */
export function refusalText({ code, reason, message }) {
  const key = [`reason.${reason}`, `error.${code}`].find(hasText);
  return key ? t(key, { games: GAMES.join(", ") }) : message;
}

/**
 * A duration as 1:01 or 1:01:01, cut off after `digits` decimals of a second.
 * @param {number} ms
 * @param {number} [digits] 0 to 3
 */
export function formatTime(ms, digits = 0) {
  const whole = Math.max(0, Math.floor(ms));
  const seconds = Math.floor(whole / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (/** @type {number} */ value, width = 2) => String(value).padStart(width, "0");
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
  const point = current === "en" ? "." : ",";
  return `${head}:${pad(seconds % 60)}${digits ? point + pad(whole % 1000, 3).slice(0, digits) : ""}`;
}

/** @param {number} change Of a rating: +12, −12 or ±0. */
export const formatChange = (change) => `${change ? (change > 0 ? "+" : "−") : "±"}${Math.abs(change)}`;

use(languageFor(prefs.get("language")));
