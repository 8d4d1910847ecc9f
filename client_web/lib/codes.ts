/** Codes and links as people type and paste them. The server decides whether a code exists. */

const CYRILLIC = "АВСЕНКМОРТХУІЗ";
const LATIN = "ABCEHKMOPTXYI3";

/** Keeps a code's letters and digits, and reads Cyrillic letters as the Latin ones that they look like. */
export function cleanCode(typed: string) {
  const signs = [...typed.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "")];
  return signs.map((sign) => LATIN[CYRILLIC.indexOf(sign)] ?? sign).join("");
}

export const formatCode = (code: string) => `${code.slice(0, 4)}-${code.slice(4)}`;

/** A name that nothing else will have, for a kept game or as an idempotency key. */
export const randomId = () =>
  crypto.getRandomValues(new Uint32Array(3)).reduce((id, part) => id + part.toString(36), "");

function decode(text: string) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A path without the punctuation of the sentence that it stood in, and with its code cleaned. */
export function cleanPath(path: string) {
  return decode(path)
    .replace(/(?<!^)[^\p{L}\p{N}]+$/u, "")
    .replace(/^(\/(?:[rsc]|watch)\/)([^/]+)/, (_, start, code) => start + cleanCode(code));
}

/** Finds the code in what was put in the box: a code alone, or any text with a link in it. */
export function findCode(typed: string): { code: string; path?: string } {
  const [found] = /\/(?:[rsc]|watch)\/[^\s?#]+/.exec(typed) ?? [];
  if (!found) return { code: cleanCode(typed) };
  const path = cleanPath(found);
  return { code: path.split("/")[2] ?? "", path };
}
