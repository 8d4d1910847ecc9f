/** From what a person typed to a seed. The server reads the result as the same seed. */
import { MAX_SEED } from "../generated/protocol";
import { numberedDeals } from "./catalogue";

const WORDS =
  "free ?cell|game|deal|hand|board|layout|seed|number|num|nr|no|spiel|partie|partida|juego|jeu" +
  "|игра|партия|расклад|раздача|сдача|номер|гра|партія|розклад|роздача";
const GAP = "[ ,._'٬]";
/** A deal's number as people write it, such as "game #11,982". */
const NUMBER = new RegExp(
  `^(?:(?:${WORDS})[.:_-]? *|n?[#°] *)*([-−]?)(\\d+|\\d{1,3}(?:${GAP}\\d{2,3})*${GAP}\\d{3})$`,
);

/** Undoes what a phone's keyboard does to typed text, so that two people who type one seed get one deal. */
export const plainSeed = (typed: string) =>
  typed
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/—/g, "--")
    .replace(/–/g, "-")
    .replace(/…/g, "...")
    .replace(/[\s\u0085]/g, " ")
    .trim()
    .normalize("NFC");

/** The seed, which is empty if nothing was typed, or the reason why there is none. */
export function readSeed(game: string, typed: string): { seed?: string; reason?: string } {
  const seed = plainSeed(typed).toLowerCase().normalize("NFC");
  if ([...seed].length > MAX_SEED) return { reason: "seed_too_long" };
  const written = numberedDeals(game) > 0 && NUMBER.exec(seed.normalize("NFKC").toLowerCase());
  if (!written) return { seed };
  const number = Number(written[2].replace(/\D/g, ""));
  return written[1] || number < 1 || number > numberedDeals(game)
    ? { reason: "no_such_deal" }
    : { seed: String(number) };
}
