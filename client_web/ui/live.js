import { fill } from "../dom.js";

/**
 * Gives a function that redraws `element` only when what it shows has changed, and then keeps the
 * keyboard's place. Pushes come many times a second, and must not pull a button from under a finger.
 * @template State
 * @param {HTMLElement} element
 * @param {(state: State) => import("../dom.js").Child} draw
 * @returns {(state: State) => void}
 */
export function redrawer(element, draw) {
  let drawn = "";
  const controls = () => /** @type {HTMLElement[]} */ ([...element.querySelectorAll("a, button")]);
  return (state) => {
    const key = JSON.stringify([state]);
    if (key === drawn) return;
    drawn = key;
    const place = controls().indexOf(/** @type {HTMLElement} */ (document.activeElement));
    fill(element, draw(state));
    const after = controls();
    after[Math.min(place, after.length - 1)]?.focus({ preventScroll: true });
  };
}
