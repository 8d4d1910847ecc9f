/** What this browser remembers. Where storage is blocked or full, it lasts until the page closes. */

const unsaved = new Map<string, string | null>();

export function recall<Value>(key: string): Value | null {
  try {
    const text = unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(`samedeal.${key}`);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** Null forgets the key. Returns whether the value will outlast the page. */
export function remember(key: string, value: unknown) {
  const text = value === null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(`samedeal.${key}`);
    else localStorage.setItem(`samedeal.${key}`, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}
