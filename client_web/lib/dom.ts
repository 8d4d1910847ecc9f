/** Direct DOM, for the card table. Screens use Preact. */

type Leaf = Node | string | number | false | null | undefined;
export type Child = Leaf | Leaf[] | Leaf[][];
type Props = Record<string, unknown> | null;

/**
 * Makes an element. Strings become text nodes, so what people type is never read as markup.
 * In `props`, `onclick` and the like are listeners, `style` maps CSS properties to values,
 * and the rest are attributes, left out when false or null.
 */
export function h<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, props?: Props, ...children: Child[]) {
  return dress(document.createElement(tag), props, children);
}

/** As `h`, for SVG. */
export function svg<Tag extends keyof SVGElementTagNameMap>(tag: Tag, props?: Props, ...children: Child[]) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/** Replaces an element's children. */
export function fill(element: Element, ...children: Child[]) {
  const leaves = children.flat(2).filter((leaf) => leaf || leaf === 0);
  element.replaceChildren(...leaves.map((leaf) => (leaf instanceof Node ? leaf : String(leaf))));
}

/** Sets an element's text, unless it is so already: even the same text costs a layout. */
export function setText(element: Element, text: string | number) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/** For work that must not hold up the frame which shows a move. A hidden page paints none. */
export function afterPaint(task: () => unknown) {
  if (document.hidden) setTimeout(task);
  else requestAnimationFrame(() => setTimeout(task));
}

function dress<E extends HTMLElement | SVGElement>(element: E, props: Props | undefined, children: Child[]) {
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value as EventListener);
    else if (name === "style")
      for (const [key, set] of Object.entries(value)) element.style.setProperty(key, set);
    else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}
