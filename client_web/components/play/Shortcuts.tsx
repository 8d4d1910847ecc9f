import { Fragment } from "preact";
import type { Game } from "../../games/game";
import { gameText } from "../../table/words";
import { t } from "../../text/text";
import { CONTROLS, controlsOf } from "./controls";

const range = (keys: string) => (keys.length > 1 ? `${keys[0]} … ${keys.at(-1)}` : keys);

/** The list of a game's keys. */
export function Shortcuts({ game }: { game: Game }) {
  const controls = controlsOf(game).reverse();
  const rows = [
    ["← →", t("keys.piles")],
    ["Enter", t("keys.send")],
    [t("keys.space"), t("keys.lift")],
    ["↑ ↓", t("keys.count")],
    ...game.keys.map(([meaning, keys]) => [range(keys.toUpperCase()), gameText(game, `keys.${meaning}`)]),
    ["Esc", t("keys.release")],
    ...controls.map((action) => [CONTROLS[action][0].toUpperCase(), t(`control.${action}`)]),
    ["I", t("keys.status")],
  ];
  return (
    <dl class="shortcuts-list">
      {rows.map(([keys, meaning]) => (
        <Fragment key={keys}>
          <dt>{keys.split(" ").map((key) => (key === "…" ? key : <kbd key={key}>{key}</kbd>))}</dt>
          <dd>{meaning}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
