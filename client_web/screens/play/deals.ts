/** The proven deals that come with the page. None is repeated until the player has had them all. */
import { prefs } from "../../lib/prefs";
import { recall, remember } from "../../lib/storage";
import { client } from "../../net/client";
import { load } from "../../net/load";

type Lists = Record<"proven" | "easy", string>;

export const loadDeals = (game: string): Promise<{ default: Lists }> =>
  load(import(`../../games/deals/${game}.json`));

const keyOf = (game: string) => `dealt.${client.player ?? ""}.${game}`;
const dealt = (game: string) => new Set(recall<string>(keyOf(game))?.split(" "));

export function noteDealt(game: string, seeds: string[]) {
  remember(keyOf(game), [...new Set([...dealt(game), ...seeds])].join(" "));
}

export async function nextSeed(game: string): Promise<string> {
  const lists = (await loadDeals(game)).default;
  const seeds = lists[prefs.get("deals") === "easy" ? "easy" : "proven"].split(" ");
  const had = dealt(game);
  if (seeds.every((seed) => had.has(seed))) for (const seed of seeds) had.delete(seed);
  const fresh = seeds.filter((seed) => !had.has(seed));
  const seed = fresh[Math.floor(Math.random() * fresh.length)];
  remember(keyOf(game), [...had, seed].join(" "));
  return seed;
}
