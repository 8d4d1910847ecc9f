/** Named events with any number of listeners. `Events` maps each name to what it carries. */
export function createEmitter<Events>() {
  const listeners: { [Name in keyof Events]?: Set<(value: Events[Name]) => void> } = {};
  return {
    /** Returns a function that stops listening. */
    on<Name extends keyof Events>(name: Name, listener: (value: Events[Name]) => void) {
      const group = listeners[name] ?? new Set();
      listeners[name] = group.add(listener);
      return () => void group.delete(listener);
    },
    emit<Name extends keyof Events>(name: Name, value?: Events[Name]) {
      const group = listeners[name] ?? new Set();
      // A listener may add or remove others while it runs.
      for (const listener of [...group]) if (group.has(listener)) listener(value as Events[Name]);
    },
  };
}
