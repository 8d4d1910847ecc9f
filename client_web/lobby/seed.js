/**
 * Undoes what a phone's keyboard does to typed text, so that two people who type one seed get one deal.
 * @param {string} typed
 */
export function plainSeed(typed) {
  return typed
    .normalize("NFC")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/—/g, "--")
    .replace(/–/g, "-")
    .replace(/…/g, "...")
    .replace(/\s/g, " ")
    .trim();
}
