import { useEffect, useState } from "preact/hooks";
import { familyOf } from "../games/catalogue";
import { type Game, loadGame } from "../games/game";
import { useFail } from "../lib/hooks";
import { load } from "../net/load";
import { type Catalogue, loadText, type Part } from "../text/text";

const texts = new Map<string, Part>();
const games = new Map<string, Game>();

/** A game's keys are filed under its family, so that two games can word one key differently. */
function textOf(family: string) {
  const part: Part =
    texts.get(family) ??
    (async (language) => {
      const own: Catalogue = (await import(`../games/${family}/text/${language}`)).default;
      return { default: Object.fromEntries(Object.keys(own).map((key) => [`${family}.${key}`, own[key]])) };
    });
  texts.set(family, part);
  return part;
}

/** Fetches all that a table needs to show one game. */
export async function loadTable(id: string) {
  const [game] = await load(Promise.all([loadGame(id), loadText(textOf(familyOf(id).id))]), "table");
  if (!games.has(id)) games.set(id, game);
  return games.get(id) ?? game;
}

/** A game, once it has arrived. */
export function useGame(id: string) {
  const [, setArrived] = useState<Game>();
  const fail = useFail();
  useEffect(() => void loadTable(id).then(setArrived, fail), [id]);
  return games.get(id);
}
