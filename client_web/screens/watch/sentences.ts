/** A race's moments in words. */

import { nameText, type Person } from "../../components/Player";
import { parseMove } from "../../games/cards";
import type { Finish, Parted, Play } from "../../generated/protocol";
import { formatChange, formatTime, t } from "../../text/text";
import type { Moment, Runner } from "./race-view";

const SUITS: Record<string, string> = { S: "♠", H: "♥", D: "♦", C: "♣" };
/** The server gives a change of lead with the gains of this long. */
const GAIN_MS = 20_000;

/** The variation selector keeps a suit from being drawn as an emoji. */
export const cardText = (card: string) => `${card[0].replace("T", "10")}${SUITS[card[1]]}\ufe0e`;

export const nameOf = (player: string, people: Person[]) =>
  nameText(people.find((person) => person.player === player) ?? { player, name: "" }, people);

function playText({ move, card, onto }: Play) {
  if (!card) return t("play.deal");
  const place = parseMove(move).target[0] as "t" | "f" | "r";
  if (onto && place === "t") return t("play.onto", { card: cardText(card), onto: cardText(onto) });
  return t(`play.${place}`, { card: cardText(card) });
}

function partedText({ player, rival, shared, plays }: Parted, people: Person[]) {
  const names = { name: nameOf(player, people), rival: nameOf(rival, people) };
  const parted = shared ? t("moment.parted", { ...names, count: shared }) : t("moment.parted.first", names);
  if (!plays) return parted;
  // With two decks, different moves can have the same cards. Their columns tell them apart.
  const alike = playText(plays[0]) === playText(plays[1]);
  const columns = ({ move }: Play) => (alike ? ` (${move.match(/\d+/g)?.slice(0, 2).join("→")})` : "");
  const [own, other] = plays.map((play) => playText(play) + columns(play));
  return `${parted} ${names.name}: ${own}. ${names.rival}: ${other}.`;
}

function finishText({ status, rank, progress, moves, time_ms }: Finish, name: string, rankBy: string) {
  if (status !== "won")
    return t(status === "resigned" ? "moment.resigned" : "moment.timeout", { name, progress });
  if (rankBy === "score") return t("moment.cleared.score", { name, count: moves, rank: rank ?? "–" });
  if (rank === 1) return t("moment.cleared.first", { name, time: formatTime(time_ms) });
  return t("moment.cleared.time", { name, time: formatTime(time_ms), rank: rank ?? "–" });
}

export function sentence(moment: Moment, people: Person[], rankBy: string): string {
  const name = nameOf(moment.player, people);
  switch (moment.kind) {
    case "lead": {
      const { progress, rival_progress, gain, rival_gain } = moment;
      const lead = t("moment.lead", { name, rival: nameOf(moment.rival, people), progress, rival_progress });
      const gains = { gain: formatChange(gain), rival_gain: formatChange(rival_gain) };
      return gain > rival_gain && moment.time_ms > GAIN_MS ? `${lead} ${t("moment.lead.why", gains)}` : lead;
    }
    case "parted":
      return partedText(moment, people);
    case "finish":
      return finishText(moment, name, rankBy);
    case "lost":
      return t("moment.lost", { number: moment.moves + 1, move: playText(moment.play) });
    default:
      return t(`moment.${moment.kind}`, { ...moment, name });
  }
}

/** The figure that ranks a runner. */
export function figureText({ status, progress, moves, time_ms }: Runner, rankBy: string) {
  if (status !== "won") return `${progress}%`;
  return rankBy === "time" ? formatTime(time_ms) : t("watch.moves", { count: moves });
}
