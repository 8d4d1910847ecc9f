/** What follows in the page from a room's `kind`, which the server decides. */

import { gameName, numberedDeals } from "../../games/catalogue";
import type { RoomFrame, Status } from "../../generated/protocol";
import { formatDay } from "../../text/dates";
import { joined, t } from "../../text/text";

type Kinded = Pick<RoomFrame, "kind">;
/** Enough to name a room and find it. A line of a player's history has it too. */
type Located = Pick<RoomFrame, "kind" | "room" | "game" | "date" | "series"> &
  Partial<Pick<RoomFrame, "round" | "club">>;

const LABELS = {
  live: "mode.live",
  round: "mode.round",
  challenge: "mode.open",
  daily: "mode.daily",
  match: "mode.match",
  solo: "mode.solo",
  played_on: "unranked",
} as const;

export const isOver = (status?: Status | null) =>
  Boolean(status) && status !== "waiting" && status !== "playing";

/** Its players gather in a lobby and start at one moment. Elsewhere each has their own clock. */
export const startsTogether = ({ kind }: Kinded) => kind === "live" || kind === "round";

/** It has one seat, and so no rivals. */
export const isAlone = ({ kind }: Kinded) => kind === "solo" || kind === "played_on";

/** Each plays it once, when they like, until it closes. */
export const isOpen = ({ kind }: Kinded) => kind === "challenge" || kind === "daily";

export const hasRematch = ({ kind }: Kinded) => kind === "live" || kind === "challenge";

/** Whether a player's clock stops while their page is hidden. */
export const pausesWhenAway = (room: RoomFrame) => !startsTogether(room) && room.rank_by === "score";

/** Whether a newcomer could take a seat now. */
export function seatsNow(room: RoomFrame) {
  if (room.state === "finished") return false;
  return isOpen(room) || (startsTogether(room) && (room.state === "lobby" || room.late_join));
}

/** When a waiting player's table opens. */
export const opensAt = (room: RoomFrame, player = "") =>
  room.starts?.find((start) => start.player === player)?.at ?? room.opens_at[player] ?? room.starts_at ?? 0;

/** What to call a room above a heading. */
export function roomCaption({ kind, round, date }: Located) {
  if (round) return t("round", { round });
  return joined(t(LABELS[kind]), date && formatDay(date));
}

/** Where to send someone to play it. */
export function roomAddress({ kind, room, game, date, series, club }: Located) {
  if (kind === "round") return `/s/${series}`;
  if (kind === "daily") return club ? `/c/${club}` : `/daily/${game}/${date}`;
  return `/r/${room}`;
}

/** A round's plain address leads to its series. */
export const resultsAddress = ({ kind, room }: Located) => `/r/${room}${kind === "round" ? "?results" : ""}`;

/** The game's name, with the deal's number if it has one and that is no secret. */
export function dealName({ game, seed }: Pick<RoomFrame, "game" | "seed">) {
  const isNumber = seed && /^[1-9]\d*$/.test(seed) && Number(seed) <= numberedDeals(game);
  return isNumber ? `${gameName(game)} #${seed}` : gameName(game);
}
