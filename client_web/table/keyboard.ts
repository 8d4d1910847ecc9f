/** The table by keyboard, and for screen readers: each pile is a button, and one of them has the focus. */

import { announce } from "../lib/announce";
import { t } from "../text/text";
import type { Board } from "./board";
import type { Hand, Seat } from "./hand";
import { pileName, runName } from "./words";

export function listenToKeys(board: Board, hand: Hand, seat: Seat) {
  const names = Object.keys(board.piles);
  const { game } = seat;
  const byKey = new Map(game.keys.flatMap(([, keys, piles]) => piles.map((name, at) => [keys[at], name])));
  const playsHome = game.keys.some(([meaning]) => meaning === "foundations");
  let cursor = names[0];

  // The role makes screen readers pass arrows and letters on to the page.
  board.root.setAttribute("role", "application");
  board.root.setAttribute("aria-label", t("table.label"));
  for (const { name, el } of Object.values(board.piles)) {
    el.setAttribute("role", "button");
    el.tabIndex = name === cursor ? 0 : -1;
    el.addEventListener("focus", () => {
      board.piles[cursor].el.tabIndex = -1;
      el.tabIndex = 0;
      cursor = name;
    });
    // Assistive tools may send a click with no press before it. Where there is a choice, it lifts the cards.
    el.addEventListener("click", (event) => {
      const obvious = name[0] !== "f" && hand.places(name).length < 2;
      if (!event.detail) choose(name, Boolean(hand.held()) || obvious);
    });
  }

  function focus(name = cursor) {
    board.piles[name].el.focus({ preventScroll: true });
  }

  function lift(name: string, count: number) {
    if (!hand.lift(name, count)) return;
    const places = hand
      .places(name)
      .map((target) => pileName(game, target))
      .join(", ");
    announce(
      t(places ? "hand.lifted" : "hand.lifted_stuck", { cards: runName(seat.piles()[name], count), places }),
    );
  }

  function choose(name: string, send?: boolean) {
    focus(name);
    const held = hand.held();
    if (name === "stock") seat.play("deal");
    else if (held?.source === name && send) hand.send(name, held.count);
    else if (held) hand.put(name, true);
    else if (send) hand.send(name);
    else lift(name, hand.loose(name) || 1);
  }

  /** With nothing in hand, a foundation's key plays from the pile that has the focus. */
  function pressPile(name: string) {
    if (name[0] !== "f") return choose(name);
    if (hand.held() || hand.lift(cursor, 1)) hand.put(name, true);
  }

  function resize(change: number) {
    const { source, count } = hand.held() ?? { source: cursor, count: 0 };
    lift(source, Math.max(1, Math.min(hand.loose(source), count + change)));
  }

  function step(change: number) {
    // Foundations that no key names take no part in play, and would only be in the way.
    const stops = names.filter((name) => playsHome || name[0] !== "f" || name === cursor);
    focus(stops.at((stops.indexOf(cursor) + change) % stops.length));
  }

  const onPiles: Record<string, () => void> = {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    ArrowUp: () => resize(1),
    ArrowDown: () => resize(-1),
    Enter: () => choose(cursor, true),
    " ": () => choose(cursor),
  };

  return {
    focus,
    /** Handles a key, unless it is not one of the table's. */
    press(event: KeyboardEvent) {
      const key = keyOf(event);
      const onButton =
        event.target instanceof Element && event.target.matches("a, button") && !key.startsWith("Arrow");
      let action: (() => void) | undefined = onButton ? undefined : onPiles[key];
      const pile = byKey.get(key);
      if (pile) action = () => pressPile(pile);
      if (key === "Escape") action = hand.release;
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (!event.repeat || key.startsWith("Arrow")) action();
    },
  };
}

/** The key's Latin name. On a Cyrillic or French layout that is the letter or digit at its place. */
export function keyOf({ key, code }: KeyboardEvent) {
  if (/^[a-z?]$/i.test(key)) return key.toLowerCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? key;
}
