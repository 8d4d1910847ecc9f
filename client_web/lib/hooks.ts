import { type FunctionComponent, h } from "preact";
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { type Prefs, prefs } from "./prefs";

/** Gives a function that renders the component again. */
export function useRedraw() {
  const [, dispatch] = useReducer<number, void>((count) => count + 1, 0);
  return dispatch as () => void;
}

/** Renders again whenever state kept outside Preact says so. `subscribe` returns what stops it. */
export function useSubscription(subscribe: (changed: () => void) => () => void, deps: unknown[] = []) {
  const redraw = useRedraw();
  useLayoutEffect(() => subscribe(redraw), deps);
}

/** A box that always holds the latest render's value, for callbacks that outlive a render. */
export function useLatest<Value>(value: Value) {
  const box = useRef(value);
  box.current = value;
  return box;
}

export function useListener<E extends Event>(
  target: EventTarget,
  name: string,
  listener: (event: E) => void,
) {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    const hear = (event: Event) => latest.current(event as E);
    target.addEventListener(name, hear);
    return () => target.removeEventListener(name, hear);
  }, [target, name]);
}

/** Gives a function through which async code replaces the screen with the page for an error. */
export function useFail() {
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);
  if (failure) throw failure.error;
  return (error: unknown) => setFailure({ error });
}

/** A component whose code is fetched when it is first shown, with another in its place meanwhile. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  Meanwhile?: FunctionComponent,
) {
  let Loaded: FunctionComponent<Props> | undefined;
  return (props: Props) => {
    const [redraw, fail] = [useRedraw(), useFail()];
    useEffect(() => {
      load().then((component) => {
        Loaded = component;
        redraw();
      }, fail);
    }, []);
    return Loaded ? h(Loaded, props) : Meanwhile && h(Meanwhile, null);
  };
}

export function usePref<Name extends keyof Prefs>(name: Name) {
  useSubscription((changed) => prefs.on(name, changed), [name]);
  return prefs.get(name);
}
