/** What this browser remembers. Where storage is blocked or full, it lasts until the page closes. */

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any} The value, or null.
 */
export function recall(key) {
  try {
    const text = unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(`samedeal.${key}`);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets the key.
 */
export function remember(key, value) {
  const text = value === null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(`samedeal.${key}`);
    else localStorage.setItem(`samedeal.${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}
