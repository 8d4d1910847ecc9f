import { GAME_NAMES } from "../generated/protocol";
import { type Prefs, prefs } from "../lib/prefs";
import type { Area, Entry, TextKey } from "./areas";
import { type Language, languageFor } from "./language";

export type { Area, TextKey, Translation } from "./areas";
export type Catalogue = Record<string, Entry>;
/** An area, or a function that imports a catalogue kept elsewhere, such as a game's. */
export type Part = Area | ((language: Language) => Promise<{ default: Catalogue }>);
type Params = Record<string, string | number>;

const entries: Catalogue = {};
const parts = new Set<Part>();
let current: Language;
let plurals: Intl.PluralRules;

export const language = () => current;

/** The language with the browser's region, if it names one, for dates and numbers. */
export const locale = () => navigator.languages.find((tag) => tag.split("-")[0] === current) ?? current;

function switchTo(language: Language) {
  current = language;
  plurals = new Intl.PluralRules(language);
  document.documentElement.lang = language;
}

const importPart = (part: Part, language: Language): Promise<{ default: Catalogue }> =>
  typeof part === "string" ? import(`./${language}/${part}`) : part(language);

/** Loads one part of the catalogue. It is kept loaded when the language changes. */
export async function loadText(part: Part) {
  parts.add(part);
  const asked = current;
  const { default: catalogue } = await importPart(part, asked);
  if (asked === current) Object.assign(entries, catalogue);
}

/** Changes the language once all its text has arrived, so that a failure changes nothing. */
export async function setLanguage(preference: Prefs["language"]) {
  const language = languageFor(preference);
  await Promise.all([...parts].map((part) => importPart(part, language)));
  switchTo(language);
  await Promise.all([...parts].map(loadText));
  prefs.set("language", preference);
}

export const hasText = (key: string) => key in entries;

/** As `t`, for a key that the compiler cannot know: a game's own, or one that the server names. */
export function tDynamic(key: string, params: Params = {}) {
  const entry = entries[key];
  if (entry === undefined) {
    console.error(`No text for "${key}"`);
    return key;
  }
  const text =
    typeof entry === "string" ? entry : (entry[plurals.select(Number(params.count))] ?? entry.other);
  const filled = (text ?? key).replace(/\{(\w+)\}/g, (slot, name) => String(params[name] ?? slot));
  // A name such as "Ann B." brings its own full stop.
  return filled.replace(/([^.]\.)\.$/, "$1");
}

export const t: (key: TextKey, params?: Params) => string = tDynamic;

/** Why a request was refused, in the player's language where the reason is known. */
export function refusalText({ code, reason, message }: { code?: string; reason?: string; message: string }) {
  const key = [`reason.${reason}`, `error.${code}`].find(hasText);
  return key ? tDynamic(key, { games: GAME_NAMES.join(", ") }) : message;
}

/** Short facts on one line, leaving out those that are missing. */
export const joined = (...facts: (string | number | false | null | undefined)[]) =>
  facts.filter(Boolean).join(" · ");

/** A duration as 1:01 or 1:01:01, cut off after `digits` decimals of a second (0 to 3). */
export function formatTime(ms: number, digits = 0) {
  const whole = Math.max(0, Math.floor(ms));
  const seconds = Math.floor(whole / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (value: number, width = 2) => String(value).padStart(width, "0");
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
  const point = current === "en" ? "." : ",";
  return `${head}:${pad(seconds % 60)}${digits ? point + pad(whole % 1000, 3).slice(0, digits) : ""}`;
}

export const formatSeconds = (ms: number, digits: number) =>
  (ms / 1000).toLocaleString(locale(), { maximumFractionDigits: digits });

/** A duration in its largest whole unit, which never wraps away from its number. */
export function formatDuration(seconds: number) {
  if (seconds % 86400 === 0) return t("days", { count: seconds / 86400 });
  return seconds % 60 === 0 ? t("minutes", { count: seconds / 60 }) : t("seconds", { count: seconds });
}

/** A rating's change: +12, −12 or ±0. */
export const formatChange = (change: number) =>
  `${change ? (change > 0 ? "+" : "−") : "±"}${Math.abs(change)}`;

switchTo(languageFor());
