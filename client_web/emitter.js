/** Named events with any number of listeners. */
export function createEmitter() {
  /** @type {Map<string, Set<(value: any) => void>>} */
  const listeners = new Map();
  return {
    /**
     * @param {string} name
     * @param {(value: any) => void} listener
     * @returns {() => void} Stops listening.
     */
    on(name, listener) {
      const group = listeners.get(name) ?? new Set();
      listeners.set(name, group.add(listener));
      return () => void group.delete(listener);
    },
    /**
     * @param {string} name
     * @param {unknown} [value]
     */
    emit(name, value) {
      const group = listeners.get(name) ?? new Set();
      // A listener may add or remove others while it runs.
      for (const listener of [...group]) if (group.has(listener)) listener(value);
    },
  };
}
