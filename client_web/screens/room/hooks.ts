import { useLayoutEffect, useState } from "preact/hooks";
import { useFail, useRedraw } from "../../lib/hooks";
import { type ClientEvents, client } from "../../net/client";

/** State that lives outside Preact, for as long as the component that made it. Views are functions of it. */
export abstract class Controller {
  #life = new AbortController();
  protected readonly signal = this.#life.signal;
  protected changed = () => {};

  protected abstract start(): void;

  protected listen<Name extends keyof ClientEvents>(
    name: Name,
    listener: (frame: ClientEvents[Name]) => void,
  ) {
    this.signal.addEventListener("abort", client.on(name, listener));
  }

  /** Returns what stops it. */
  run(changed: () => void) {
    this.changed = changed;
    this.start();
    return () => this.#life.abort();
  }
}

/** Makes a controller once, and renders again whenever it changes. */
export function useController<C extends Controller>(make: () => C) {
  const [controller] = useState(make);
  const redraw = useRedraw();
  useLayoutEffect(() => controller.run(redraw), []);
  return controller;
}

/** The result of a task that runs once. A failure replaces the screen with the page for it. */
export function useOnce<Value>(task: (signal: AbortSignal) => Promise<Value>) {
  const [value, setValue] = useState<Value>();
  const fail = useFail();
  useLayoutEffect(() => {
    const life = new AbortController();
    task(life.signal).then((result) => setValue(() => result), fail);
    return () => life.abort();
  }, []);
  return value;
}

/** Whether `condition` has now held for `ms`. */
export function useHeld(condition: boolean, ms: number) {
  const [held, setHeld] = useState(false);
  useLayoutEffect(() => {
    if (!condition) return setHeld(false);
    const timer = setTimeout(() => setHeld(true), ms);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && held;
}
