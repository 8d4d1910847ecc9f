import "./game-picker.css";
import { FAMILIES, familyName, gameName, rememberGame, variantName } from "../games/catalogue";
import { t } from "../text/text";
import { Button } from "./Button";
import { Emblem } from "./Cards";
import { openDialog } from "./Dialog";
import { Icon } from "./Icon";

type Props = { game: string; onPick: (game: string) => unknown };

/** Every game, a family to a row. In a form it gives the field "game". */
export function GamePicker({ game, onPick }: Props) {
  function pick(picked: string) {
    rememberGame(picked);
    onPick(picked);
  }
  return (
    <div class="game-picker">
      <input type="hidden" name="game" value={game} />
      {FAMILIES.map(({ id, games }) => (
        <div key={id}>
          <Emblem game={games[games.length - 1]} />
          <b>{familyName(games[0])}</b>
          <div class="actions">
            {games.map((each) => (
              <Button
                key={each}
                look={each === game ? "small primary" : "small"}
                data-game={each}
                aria-label={`${familyName(each)}, ${variantName(each)}`}
                aria-pressed={each === game}
                onClick={() => pick(each)}
              >
                {variantName(each)}
              </Button>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

/** One control that shows the game, and opens the list of them all. */
export function GameButton({ game, onPick }: Props) {
  async function choose() {
    const picked = await openDialog<string>(t("game.choose"), (close) => (
      <GamePicker game={game} onPick={close} />
    ));
    if (picked) await onPick(picked);
  }
  return (
    <Button look="game-button" action="game" aria-haspopup="dialog" onClick={choose}>
      {gameName(game)}
      <Icon name="down" />
    </Button>
  );
}
